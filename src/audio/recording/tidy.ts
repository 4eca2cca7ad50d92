import { at, last, range, sum } from '../../core/lists';
import { SAMPLE_RATE } from '../../storage/recordings';

export const FULL_SCALE = 0x7fff;

/** Loudness is measured in frames of 10 ms, and the lengths below are counted in them. */
const FRAME = Math.round(SAMPLE_RATE / 100);
/** Anything shorter, on its own, is the tap on the button. */
const SHORTEST_WORD = 8;
/** The silence inside a word, as before the last sound of «шесть» or "eight". */
const LONGEST_STOP = 15;
const MARGIN = 4;

/** Root mean squares, where full scale is 1. */
const QUIETEST_SPEECH = 0.004;
const LEVEL = 0.14;
const HIGHEST_PEAK = 0.95;
/** Speech stands out from the room by this factor, and its softest sounds are this share of its loudest. */
const OVER_NOISE = 3;
const SOFTEST = 0.03;

interface Span {
  start: number;
  end: number;
}

const rootMeanSquare = (values: readonly number[]) => Math.sqrt(sum(values.map((value) => value ** 2)) / values.length);

function joined(spans: readonly Span[], gap: number): Span[] {
  const longer: Span[] = [];
  for (const span of spans) {
    if (longer.length > 0 && span.start - last(longer).end <= gap) last(longer).end = span.end;
    else longer.push({ ...span });
  }
  return longer;
}

/** Cuts away the silence and the taps around the words, and brings them to one loudness. Null when nothing was said. */
export function tidy(take: Float32Array): Int16Array | null {
  const frames = Math.floor(take.length / FRAME);
  if (frames < SHORTEST_WORD) return null;
  const levels = range(0, frames - 1).map((n) => rootMeanSquare([...take.subarray(n * FRAME, (n + 1) * FRAME)]));
  const sorted = [...levels].sort((a, b) => a - b);
  const [noise, loud] = [at(sorted, Math.floor(frames / 10)), at(sorted, frames - SHORTEST_WORD)];
  if (loud < Math.max(QUIETEST_SPEECH, noise * OVER_NOISE)) return null;

  const threshold = Math.max(loud * SOFTEST, Math.min(noise * OVER_NOISE, loud / OVER_NOISE));
  const audible = levels.flatMap((level, start) => (level > threshold ? { start, end: start + 1 } : []));
  const words = joined(audible, 0).filter(({ start, end }) => end - start >= SHORTEST_WORD);
  const speech = joined(audible, LONGEST_STOP).filter(({ start, end }) =>
    words.some((word) => word.start >= start && word.end <= end),
  );
  if (speech.length === 0) return null;

  const kept = take.subarray(Math.max(0, at(speech, 0).start - MARGIN) * FRAME, (last(speech).end + MARGIN) * FRAME);
  const peak = kept.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
  const level = rootMeanSquare(words.flatMap(({ start, end }) => levels.slice(start, end)));
  const gain = Math.min(LEVEL / level, HIGHEST_PEAK / peak) * FULL_SCALE;
  // Each end fades, or the cut would click.
  const fade = (index: number) => Math.min(1, index / FRAME, (kept.length - 1 - index) / FRAME);
  return Int16Array.from(kept, (sample, index) => Math.round(sample * gain * fade(index)));
}
