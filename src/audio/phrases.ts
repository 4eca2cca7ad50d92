// How words are cut into clips. The player and `npm run voice` both use this, so they cannot disagree.

import { checksum } from '../progress/checksum.ts';

/** `plain` is the numeral that one counts with; in Russian it is also the masculine. */
export const GENDERS = ['plain', 'feminine', 'neuter'] as const;
export type Gender = (typeof GENDERS)[number];

/** Up to here a number is one clip; a larger one is its hundreds and the rest. */
export const LARGEST_WHOLE_NUMERAL = 120;

type Words = Readonly<Record<string, string>>;

/** The part of `sound.json` that turns figures and signs into words. */
export interface Vocabulary {
  /** Each form lists only the words in which it differs from `plain`. */
  readonly numerals: Partial<Record<Gender | 'genitive', Words>> & {
    readonly plain: Words;
    /** The words, between spaces, after which a figure is read in the genitive: «до 10» as «до десяти». */
    readonly genitiveAfter?: string;
  };
  readonly signs: Words;
}

export interface Placeholder {
  readonly name: string;
  readonly gender: Gender;
}

export interface Phrase {
  readonly text: string;
  /** Seconds of silence after it. */
  readonly pause: number;
}

const PAUSES = { sentence: 0.32, clause: 0.16, word: 0.03 };

export function numeral(number: number, form: Gender | 'genitive', vocabulary: Vocabulary): string[] {
  const { numerals } = vocabulary;
  const word = numerals[form]?.[number] ?? numerals.plain[number];
  if (word !== undefined) return [word];
  const rest = number % (number > 100 ? 100 : 10);
  if (!Number.isInteger(number) || rest <= 0) return [String(number)];
  const words = [...numeral(number - rest, form, vocabulary), ...numeral(rest, form, vocabulary)];
  return number > LARGEST_WHOLE_NUMERAL ? words : [words.join(' ')];
}

/** Text with its figures and signs as words. Those that have clips of their own are separate pieces. */
export function spelledOut(text: string, vocabulary: Vocabulary): string[] {
  const governors = vocabulary.numerals.genitiveAfter?.split(' ') ?? [];
  const declined = text.replace(/(\p{L}+)\s(\d+)/gu, (both, word: string, figure: string) =>
    governors.includes(word.toLowerCase())
      ? [word, ...numeral(Number(figure), 'genitive', vocabulary)].join(' ')
      : both,
  );
  // A question mark on its own is the unknown of a sum.
  return declined.split(/(\d+|[+−=<>]| \?)/).flatMap((piece, index) => {
    if (index % 2 === 0) return piece;
    return vocabulary.signs[piece.trim()] ?? numeral(Number(piece), 'plain', vocabulary);
  });
}

export const splitTemplate = (template: string): (string | Placeholder)[] =>
  template.split(/\{\{(.+?)\}\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name = '', format] = piece.split(',').map((word) => word.trim());
    return { name, gender: GENDERS.find((gender) => gender === format) ?? 'plain' };
  });

/** One phrase for each sentence of each piece. Punctuation between pieces becomes a pause. */
export function phrasesOf(pieces: readonly string[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const sentence of pieces.flatMap((piece) => piece.match(/[^.!?…]+[.!?…]*|[.!?…]+/g) ?? [])) {
    const [, before = '', words = '', after = ''] = /^([^\p{L}\d]*)(.*?)([^\p{L}\d]*)$/su.exec(sentence) ?? [];
    const previous = phrases.pop();
    if (previous) phrases.push({ ...previous, pause: Math.max(previous.pause, pauseFor(before)) });
    if (words) phrases.push({ text: words + (/[.!?]/.exec(after)?.[0] ?? ''), pause: pauseFor(after) });
  }
  return phrases;
}

function pauseFor(punctuation: string): number {
  if (/[.!?…]/.test(punctuation)) return PAUSES.sentence;
  return /[,:;—]/.test(punctuation) ? PAUSES.clause : PAUSES.word;
}

/** A clip is named by its words, so a changed line can never play its old recording. */
export const clipName = (text: string): string => `${checksum(text.toLowerCase()).toString(16).padStart(8, '0')}.mp3`;

/** Reads `phrases.txt`: a file name, a tab and its words on each line. */
export function parsePhraseList(list: string): Map<string, string> {
  const rows = list.split('\n').map((row) => row.trim().split('\t'));
  return new Map(rows.flatMap(([name, words]) => (name && words ? [[name, words] as const] : [])));
}
