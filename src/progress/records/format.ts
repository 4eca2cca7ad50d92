import { addressOf, type Address } from './keys';

/** One kind of record. Its key is `kind:child:name` and its text is the JSON array `[version, ...parts]`. */
export interface Format<T> {
  readonly kind: string;
  /** The version that it writes. It reads that one and all before it. */
  readonly version: number;
  encode(value: T): readonly unknown[];
  /** Throws when the parts are not what that version writes. */
  decode(parts: readonly unknown[], address: Address, version: number): T;
  /** Commutative, associative and idempotent, so that copies agree in whatever order they meet. */
  join(a: T, b: T): T;
  /** Only for kinds that pile up: the oldest by this date move to the archive. */
  dateOf?(text: string): number;
}

export type Reading<T> = { readonly state: 'sound'; readonly value: T } | { readonly state: 'damaged' | 'newer' };

export const textOf = <T>(format: Format<T>, value: T): string =>
  JSON.stringify([format.version, ...format.encode(value)]);

/** Zero for a text that is no record. */
export const versionOf = (text: string): number => Number(/^\[(\d+)[,\]]/.exec(text)?.[1] ?? 0);

export function readText<T>(format: Format<T>, address: Address, text: string): Reading<T> {
  const version = versionOf(text);
  if (version > format.version) return { state: 'newer' };
  if (version === 0) return { state: 'damaged' };
  try {
    return { state: 'sound', value: format.decode((JSON.parse(text) as unknown[]).slice(1), address, version) };
  } catch {
    return { state: 'damaged' };
  }
}

/** Null for a text that is missing, newer or damaged. */
export function valueOf<T>(format: Format<T>, key: string, text: string | null): T | null {
  const reading = text === null ? null : readText(format, addressOf(key), text);
  return reading?.state === 'sound' ? reading.value : null;
}

/** The greater of two values by their JSON: an arbitrary choice, but the same one on every device. */
export const greater = <T>(a: T, b: T): T => (JSON.stringify(a) >= JSON.stringify(b) ? a : b);
