import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Host } from '../../lms/host';
import type { KeyValue } from '../../storage/key-value';
import type { PreferenceStore } from '../../storage/preferences';
import type { ProgressStore } from '../../progress/store';
import type { UrlSettings } from '../../links/url-settings';
import type { Classroom } from '../../sync/classroom';
import type { Sound } from '../../audio/contract';

/** What the app opens once, and every screen may use. */
export interface Services {
  readonly host: Host;
  readonly storage: KeyValue;
  readonly progress: ProgressStore;
  readonly preferences: PreferenceStore;
  readonly sound: Sound;
  readonly settings: UrlSettings;
  /** Null unless the device has joined a class server. */
  readonly classroom: Classroom | null;
  chooseLanguage(code: string): void;
}

/** On a class's tablet, or at a child's home, the children are the teacher's to add and change. */
export const mayChangeChildren = ({ classroom }: Services): boolean => !classroom || classroom.role === 'teacher';

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('A screen was drawn outside the app');
  return services;
}
