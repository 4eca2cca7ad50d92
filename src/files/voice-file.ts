import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { checksum } from '../progress/checksum';
import { LONGEST_SECONDS, RECORDING_KEY, SAMPLE_RATE, type Recording } from '../storage/recordings';

const FORMAT = 'caps-and-cauldrons-voice';
const VERSION = 1;
/** Over 40 minutes of speech; every phrase of both languages is about 30. */
export const MAX_VOICE_BYTES = 150_000_000;

export type Recordings = ReadonlyMap<string, Recording>;
export type VoiceRefusal = 'large' | 'empty' | 'foreign' | 'newer' | 'damaged';

export const packSamples = ({ buffer, byteOffset, byteLength }: Int16Array): string =>
  btoa(strFromU8(new Uint8Array(buffer, byteOffset, byteLength), true));

export const unpackSamples = (text: string): Int16Array => new Int16Array(strToU8(atob(text), true).buffer);

const recording = v.pipe(
  v.object({ made: v.pipe(v.number(), v.safeInteger()), checksum: v.number(), samples: v.string() }),
  v.check((one) => checksum(one.samples) === one.checksum),
  v.transform(({ made, samples }) => ({ made, samples: unpackSamples(samples) })),
  v.check(({ samples }) => samples.length > 0 && samples.length <= LONGEST_SECONDS * SAMPLE_RATE),
);
const head = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const body = v.object({
  version: v.literal(VERSION),
  recordings: v.record(v.pipe(v.string(), v.regex(RECORDING_KEY)), recording),
});

export function voiceFile(recordings: Recordings): string {
  const packed = [...recordings].map(([key, { made, samples }]) => {
    const text = packSamples(samples);
    return [key, { made, checksum: checksum(text), samples: text }] as const;
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, recordings: Object.fromEntries(packed) });
}

export function readVoiceFile(bytes: Uint8Array): Recordings | VoiceRefusal {
  if (bytes.length > MAX_VOICE_BYTES) return 'large';
  const text = new TextDecoder().decode(bytes);
  if (!text.trim()) return 'empty';
  try {
    const file: unknown = JSON.parse(text);
    if (!v.is(head, file)) return 'foreign';
    return file.version > VERSION ? 'newer' : new Map(Object.entries(v.parse(body, file).recordings));
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'foreign';
  }
}

/** Those of a file that are missing here, or were made later than the ones here. */
export const laterThan = (here: Recordings, arriving: Recordings): [string, Recording][] =>
  [...arriving].filter(([key, { made }]) => made > (here.get(key)?.made ?? -Infinity));
