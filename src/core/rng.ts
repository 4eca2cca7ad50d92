import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists';

export interface Rng {
  /** Both ends are included. */
  int(min: number, max: number): number;
  /** Enough to carry on from here with `resumeRng`. */
  state(): readonly number[];
}

export function resumeRng(state: readonly number[]): Rng {
  const generator = xoroshiro128plusFromState(state);
  return { int: (min, max) => uniformInt(generator, min, max), state: () => generator.getState() };
}

/** Different `stream` numbers give one seed several unrelated sequences. */
export function seededRng(seed: number, stream = 0): Rng {
  // Unscrambled, neighbouring seeds open with nearly the same rolls.
  const base = scramble(scramble(seed) ^ Math.floor(seed / 2 ** 32)) ^ scramble(~stream);
  return resumeRng([1, 2, 3, 4].map((word) => scramble(base + Math.imul(word, 0x9e3779b9))));
}

/** The finaliser of MurmurHash3: every input bit affects every output bit. */
function scramble(n: number): number {
  const a = Math.imul(n ^ (n >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

export const pick = <T>(items: readonly T[], rng: Rng): T => at(items, rng.int(0, items.length - 1));

export const chance = (probability: number, rng: Rng): boolean => rng.int(0, 9999) < probability * 10000;

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(rng.int(0, left.length - 1), 1));
}
