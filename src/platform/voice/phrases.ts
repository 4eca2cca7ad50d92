// How words are cut into clips. The player and `npm run voice` both use this, so they cannot disagree.

export const GENDERS = ['masculine', 'feminine', 'neuter'] as const;
export type Gender = (typeof GENDERS)[number];

/** Up to here a number is one clip; a larger one is its hundreds and the rest. */
export const LARGEST_WHOLE_NUMERAL = 120;

/** The part of `sound.json` that turns figures and signs into words. */
export interface Vocabulary {
  readonly numerals: Readonly<Record<Gender, Readonly<Record<string, string>>>>;
  readonly signs: Readonly<Record<string, string>>;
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

export function numeral(number: number, gender: Gender, vocabulary: Vocabulary): string[] {
  const { numerals } = vocabulary;
  const word = numerals[gender][number] ?? numerals.masculine[number];
  if (word !== undefined) return [word];
  const rest = number % (number > 100 ? 100 : 10);
  if (!Number.isInteger(number) || rest <= 0) return [String(number)];
  const words = [...numeral(number - rest, gender, vocabulary), ...numeral(rest, gender, vocabulary)];
  return number > LARGEST_WHOLE_NUMERAL ? words : [words.join(' ')];
}

/** Text with its figures and signs as words, each in a piece of its own. */
export const spelledOut = (text: string, vocabulary: Vocabulary): string[] =>
  text.split(/(\d+|[+−=<>])/).flatMap((piece, index) => {
    if (index % 2 === 0) return piece;
    return vocabulary.signs[piece] ?? numeral(Number(piece), 'masculine', vocabulary);
  });

export const splitTemplate = (template: string): (string | Placeholder)[] =>
  template.split(/\{\{(.+?)\}\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name = '', format] = piece.split(',').map((word) => word.trim());
    return { name, gender: GENDERS.find((gender) => gender === format) ?? 'masculine' };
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

/** A clip is named by its words (FNV-1a), so a changed line can never play its old recording. */
export function clipName(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text.toLowerCase()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return `${(hash >>> 0).toString(16).padStart(8, '0')}.mp3`;
}

/** Reads `phrases.txt`: a file name, a tab and its words on each line. */
export function parsePhraseList(list: string): Map<string, string> {
  const rows = list.split('\n').map((row) => row.trim().split('\t'));
  return new Map(rows.flatMap(([name, words]) => (name && words ? [[name, words] as const] : [])));
}
