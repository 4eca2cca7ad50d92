import { createStore, delMany, entries, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { keyOf } from '../progress/records/keys';

/** What an adult said, trimmed and levelled. */
export interface Recording {
  /** Of two recordings of one phrase the later is kept. */
  readonly made: number;
  /** Mono, at `SAMPLE_RATE`. Browsers share no codec that they all record and play, so it is not compressed. */
  readonly samples: Int16Array;
}

export const SAMPLE_RATE = 22_050;
export const LONGEST_SECONDS = 15;
export const RECORDING_KEY = /^[\w-]{2,12}\/[\da-f]{8}$/;

/** The kind of record as which a recording travels to a class server. */
export const VOICE_KIND = 'voice';
export const voiceRecordKey = (key: string): string => keyOf(VOICE_KIND, { child: '', name: key });

let opened: UseStore | undefined;
// A database of its own, since the library makes one table in each.
const table = () => (opened ??= createStore('caps-and-cauldrons-voice', 'recordings'));

/** Each rejects where the browser refuses IndexedDB. */
export const recordings = {
  keys: async () => new Set(await keys<string>(table())),
  all: async () => new Map(await entries<string, Recording>(table())),
  read: async (wanted: string[]) => getMany<Recording | undefined>(wanted, table()),
  /** All or none. */
  write: async (made: [string, Recording][]) => setMany(made, table()),
  remove: async (unwanted: string[]) => delMany(unwanted, table()),
};
