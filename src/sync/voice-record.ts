import * as v from 'valibot';
import { greater, type Format } from '../progress/records/format';
import { keyOf } from '../progress/records/keys';
import { unpackSamples } from '../files/voice-file';
import { RECORDING_KEY, VOICE_KIND } from '../storage/recordings';

export interface VoiceRecord {
  readonly made: number;
  /** As in a voice file; null once it has been removed. */
  readonly samples: string | null;
}

const stored = v.strictTuple([v.pipe(v.number(), v.safeInteger()), v.nullable(v.string())]);

/** A recording as it travels. Devices keep theirs in IndexedDB, so this kind is in no backup. */
export const VOICE: Format<VoiceRecord> = {
  kind: VOICE_KIND,
  version: 1,
  encode: ({ made, samples }) => [made, samples],
  decode(parts, { child, name }) {
    const [made, samples] = v.parse(stored, parts);
    if (child !== '' || !RECORDING_KEY.test(name) || (samples !== null && unpackSamples(samples).length === 0))
      throw new RangeError('This is no recording');
    return { made, samples };
  },
  // Of two with one stamp the removal wins, since null's JSON is greater than any string's.
  join: (a, b) => (a.made === b.made ? greater(a, b) : a.made > b.made ? a : b),
};

export const isVoice = (key: string): boolean => key.startsWith(keyOf(VOICE.kind, { child: '', name: '' }));
