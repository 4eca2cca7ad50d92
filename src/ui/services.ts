import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Host } from '../platform/hosts/host';
import type { KeyValue } from '../platform/key-value';
import type { PreferenceStore } from '../platform/preferences';
import type { ProgressStore } from '../platform/progress/store';
import type { UrlSettings } from '../platform/url-settings';
import type { Sound } from '../platform/voice/contract';

/** What the app opens once, and every screen may use. */
export interface Services {
  readonly host: Host;
  readonly storage: KeyValue;
  readonly progress: ProgressStore;
  readonly preferences: PreferenceStore;
  readonly sound: Sound;
  readonly settings: UrlSettings;
  chooseLanguage(code: string): void;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('A screen was drawn outside the app');
  return services;
}
