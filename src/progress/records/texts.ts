import { checksum } from '../checksum';
import { KINDS } from '../kinds';
import { readText, textOf, versionOf, type Format, type Reading } from './format';
import { addressOf, keyOf } from './keys';

/** Damaged records, kept as they were. */
export const ASIDE = 'aside';
/** Notes that concern this device alone. */
export const DEVICE = 'device';
/** A second copy of a record that this version cannot join, waiting for one that can. */
export const HELD = 'held';

const LOCAL_KINDS = [ASIDE, DEVICE, 'backup', 'learner', 'matches'];

/** True of the keys that travel between devices, also where a later version has added their kind. */
export function isShared(key: string): boolean {
  const kind = /^([a-z-]+):[^:]*:/.exec(key)?.[1];
  return kind !== undefined && !LOCAL_KINDS.includes(kind);
}

export const formatOf = (key: string): Format<unknown> | undefined =>
  KINDS.find(({ kind }) => key.startsWith(`${kind}:`));

export function readAny(key: string, text: string): Reading<unknown> {
  const format = formatOf(key);
  if (format) return readText(format, addressOf(key), text);
  return { state: versionOf(text) > 0 ? 'newer' : 'damaged' };
}

/** One text that holds all that two copies do, or null when this version cannot tell. */
export function joinTexts(key: string, a: string, b: string): string | null {
  if (a === b) return a;
  const [format, first, second] = [formatOf(key), readAny(key, a), readAny(key, b)];
  if (!format || first.state !== 'sound' || second.state !== 'sound') return null;
  const joined = textOf(format, format.join(first.value, second.value));
  // A copy that gains nothing stays in its own version, so that an old tab can go on adding to it.
  const isWhole = (text: string, value: unknown) => text === joined || textOf(format, value) === joined;
  const whole = [isWhole(a, first.value) && a, isWhole(b, second.value) && b];
  return whole.filter((text) => text !== false).sort()[0] ?? joined;
}

export const heldKey = (key: string, text: string): string =>
  keyOf(HELD, { child: addressOf(key).child, name: `${checksum(text).toString(36)}:${key}` });

/** The key of the record that a held or damaged copy belongs to; any other key as it is. */
export function originalKey(key: string): string {
  const { kind, name } = addressOf(key);
  return kind === HELD ? name.slice(name.indexOf(':') + 1) : kind === ASIDE ? name : key;
}
