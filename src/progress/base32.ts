import { range, sum } from '../core/lists';

/** Crockford's base 32: no I, L, O or U, which look like others. */
export const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BITS_A_DIGIT = 5;

export const digitAt = (number: number, base: number, place: number): number =>
  Math.floor(number / base ** place) % base;

export const writeNumber = (number: number, width: number): string =>
  range(1, width)
    .map((place) => DIGITS.charAt(digitAt(number, DIGITS.length, width - place)))
    .join('');

export const readNumber = (text: string): number =>
  text.split('').reduce((number, digit) => number * DIGITS.length + DIGITS.indexOf(digit), 0);

/** The lowest bit comes first. */
export const bitsOf = (number: number, width: number): number[] =>
  range(0, width - 1).map((place) => digitAt(number, 2, place));

export const numberOf = (bits: readonly number[]): number => sum(bits.map((bit, place) => bit * 2 ** place));

/** Zeros at the end are left out. */
export const writeBits = (bits: readonly number[]): string =>
  range(0, Math.floor(bits.lastIndexOf(1) / BITS_A_DIGIT))
    .map((place) => DIGITS.charAt(numberOf(bits.slice(place * BITS_A_DIGIT, (place + 1) * BITS_A_DIGIT))))
    .join('');

export const readBits = (text: string): number[] =>
  text.split('').flatMap((digit) => bitsOf(DIGITS.indexOf(digit), BITS_A_DIGIT));
