import { delay } from '../../browser/timing';
import type { Message } from '../../learning/message';
import { recordings, SAMPLE_RATE, type Recording } from '../../storage/recordings';
import { playBuffers } from '../clip-player';
import type { Speakers } from '../contract';
import { phrasesIn } from '../wording';
import { nameKey, phraseKey } from './keys';
import { FULL_SCALE } from './tidy';

export interface Part extends Pick<Recording, 'samples'> {
  readonly pause: number;
}

/** A line is not held up by a database that does not answer. */
const LONGEST_LOOKUP_MS = 1000;
/** Past the end of a line, for a device that has silenced the page meanwhile. */
const GRACE_SECONDS = 0.5;

/**
 * The recordings that make up a line; null unless there are all of them, since a voice that changes in mid-sentence is
 * harder to follow than either voice alone. A child whose name is not recorded goes by her picture's.
 */
export function keysFor(message: Message, speakers: Speakers | undefined, code: string, had: ReadonlySet<string>) {
  const parts = phrasesIn(message, speakers, (name) => had.has(nameKey(name))).map(({ text, pause }) => ({
    key: [phraseKey(code, text), nameKey(text)].find((key) => had.has(key)) ?? '',
    pause,
  }));
  return parts.length > 0 && parts.every(({ key }) => key) ? parts : null;
}

export function recordedLine(message: Message, speakers: Speakers | undefined, code: string): Promise<Part[] | null> {
  async function lookUp() {
    const parts = keysFor(message, speakers, code, await recordings.keys());
    if (!parts) return null;
    const found = await recordings.read(parts.map(({ key }) => key));
    return parts.flatMap(({ pause }, index) => (found[index] ? { samples: found[index].samples, pause } : []));
  }
  return Promise.race([lookUp(), delay(LONGEST_LOOKUP_MS).then(() => null)]).catch(() => null);
}

export async function playRecorded(context: AudioContext, parts: readonly Part[], volume: number, signal: AbortSignal) {
  if (signal.aborted) return;
  const buffers = parts.map(({ samples, pause }) => {
    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / FULL_SCALE));
    return { buffer, offset: 0, duration: buffer.duration, pause };
  });
  const seconds = buffers.reduce((total, { duration, pause }) => total + duration + pause, GRACE_SECONDS);
  await Promise.race([playBuffers(context, buffers, volume, signal), delay(seconds * 1000)]);
}
