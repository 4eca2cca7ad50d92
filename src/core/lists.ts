/** Reads an item that the caller knows to exist, and fails loudly when it does not. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export const last = <T>(items: readonly T[]): T => at(items, items.length - 1);

/** Both ends are included; empty when `to` is below `from`. */
export function range(from: number, to: number): number[] {
  const numbers = [];
  for (let n = from; n <= to; n++) numbers.push(n);
  return numbers;
}

export const repeat = <T>(item: T, times: number): T[] => Array.from({ length: times }, () => item);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

export const update = <T>(items: readonly T[], index: number, change: (item: T) => T): T[] =>
  items.map((item, i) => (i === index ? change(item) : item));

export const withoutIndex = <T>(items: readonly T[], index: number): T[] => items.filter((_, i) => i !== index);

/** The indices that share the highest score. */
export function leaders(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, index) => (score === best ? [index] : []));
}
