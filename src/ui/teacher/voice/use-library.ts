import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { ProgressStore } from '../../../progress/store';
import { noteUnsent } from '../../../progress/outbox';
import { recordings, voiceRecordKey, type Recording } from '../../../storage/recordings';
import { useServices } from '../../kit/services';
import { notify } from '../kit';
import { forgetStrangers } from './names';

/** The recordings on this device. A change resolves to false, once the adult has been told, when it was not stored. */
export interface Library {
  readonly had: ReadonlySet<string>;
  keep(key: string, samples: Int16Array): Promise<boolean>;
  add(made: [string, Recording][]): Promise<boolean>;
  remove(keys: string[]): Promise<boolean>;
}

export function useLibrary(store: ProgressStore): Library | 'opening' | 'refused' {
  const { preferences } = useServices();
  const [had, setHad] = useState<Set<string> | 'opening' | 'refused'>(store.storage.bulk ? 'opening' : 'refused');
  useEffect(() => {
    if (!store.storage.bulk) return;
    forgetStrangers(store)
      .then(recordings.keys)
      .then(setHad, () => setHad('refused'));
  }, [store]);
  if (typeof had === 'string') return had;

  async function change(changed: string[], write: () => Promise<void>, switchesOn: boolean): Promise<boolean> {
    try {
      await write();
      for (const key of changed) noteUnsent(store.records, [voiceRecordKey(key)]);
      const keys = await recordings.keys();
      if (switchesOn || keys.size === 0) preferences.change({ ownVoice: keys.size > 0 });
      setHad(keys);
      return true;
    } catch {
      notify(t('voice:notStored'));
      return false;
    }
  }

  async function replace(key: string, samples: Int16Array) {
    const [old] = await recordings.read([key]);
    // Later than the one that it replaces, whatever the clock says.
    await recordings.write([[key, { samples, made: Math.max(Date.now(), (old?.made ?? 0) + 1) }]]);
  }

  return {
    had,
    keep: (key, samples) => change([key], () => replace(key, samples), true),
    add: (made) =>
      change(
        made.map(([key]) => key),
        () => recordings.write(made),
        true,
      ),
    remove: (keys) => change(keys, () => recordings.remove(keys), false),
  };
}
