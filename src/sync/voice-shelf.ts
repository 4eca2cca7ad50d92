import * as v from 'valibot';
import { unique } from '../core/lists';
import { packSamples, unpackSamples } from '../files/voice-file';
import type { KeyValue } from '../progress/key-value';
import { textOf, valueOf } from '../progress/records/format';
import { addressOf } from '../progress/records/keys';
import { DEVICE } from '../progress/records/texts';
import { recordings, voiceRecordKey, type Recording } from '../storage/recordings';
import type { Shelf } from './shelf';
import { isVoice, VOICE, type VoiceRecord } from './voice-record';

/** By recording, the stamp that it had in the class, and whether it was a removal. A removal leaves nothing else to go by. */
const STAMPS = `${DEVICE}::voice-stamps`;
const stamps = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.tuple([v.number(), v.boolean()]))),
  {},
);

const stampsIn = (storage: KeyValue) => v.parse(stamps, storage.get(STAMPS));

export function voiceShelf(storage: KeyValue, isUnsent: (key: string) => boolean, onArrival: () => void): Shelf {
  function note(name: string, { made, samples }: VoiceRecord): void {
    storage.set(STAMPS, JSON.stringify({ ...stampsIn(storage), [name]: [made, samples === null] }));
  }

  /** One that is missing counts as removed only when an adult removed it: a browser may have lost it. */
  function recordOf(name: string, here: Recording | undefined): VoiceRecord | null {
    const [made = 0, wasRemoved = false] = stampsIn(storage)[name] ?? [];
    if (here) return { made: Math.max(here.made, wasRemoved ? made + 1 : made), samples: packSamples(here.samples) };
    return wasRemoved || isUnsent(voiceRecordKey(name)) ? { made, samples: null } : null;
  }

  const read = async (name: string) => recordOf(name, (await recordings.read([name]))[0]);

  return {
    name: 'voice',
    holds: isVoice,
    bulkChanges: () => 0,
    keys: async () => unique([...(await recordings.keys()), ...Object.keys(stampsIn(storage))]).map(voiceRecordKey),
    async text(key) {
      const { name } = addressOf(key);
      const record = await read(name);
      if (record) note(name, record);
      return record && textOf(VOICE, record);
    },
    async takeIn(entries) {
      for (const [key, text] of entries) {
        const { name } = addressOf(key);
        const [theirs, ours] = [valueOf(VOICE, key, text), await read(name)];
        if (!theirs || (ours && VOICE.join(theirs, ours) !== theirs)) continue;
        if (theirs.samples === null) await recordings.remove([name]);
        else await recordings.write([[name, { made: theirs.made, samples: unpackSamples(theirs.samples) }]]);
        note(name, theirs);
        if (theirs.samples !== null && theirs.made !== ours?.made) onArrival();
      }
    },
  };
}

/** Removes the recordings that have been to or from the class, but for those that `isUnsent`. */
export async function forgetClassVoice(storage: KeyValue, isUnsent: (key: string) => boolean): Promise<void> {
  const names = Object.keys(stampsIn(storage)).filter((name) => !isUnsent(voiceRecordKey(name)));
  if (names.length > 0) await recordings.remove(names);
  storage.remove(STAMPS);
}
