import { existsSync, readFileSync } from 'node:fs';

const ACCENT = '\u0301';
const WORD = /[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*/gu;
const VOWEL = /[аеёиоуыэюя]/giu;

const plain = (word: string): string => word.replaceAll(ACCENT, '').toLowerCase();
const syllables = (letters: string): number => letters.match(VOWEL)?.length ?? 0;

/** A language's `stress.txt`, if it has one: for each entry, the place of the accent in its last word. */
export function readStresses(code: string): Map<string, number> {
  const file = `locales/${code}/stress.txt`;
  const list = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const entries = list.replace(/#.*/g, '').match(/\S.*\S/g) ?? [];
  return new Map(
    entries.map((entry) => {
      const [, before] = /^(?:[^+ ]+ )?([^+ ]*)\+[аеиоуыэюя][^+ ]*$/.exec(entry) ?? [];
      if (before === undefined) throw new Error(`${file}: "${entry}" needs one + before a vowel of its last word`);
      return [entry.replace('+', ''), before.length + 1];
    }),
  );
}

export function withAccents(text: string, stresses: ReadonlyMap<string, number>): string {
  let previous = '';
  return text.replace(WORD, (word) => {
    const place = stresses.get(`${previous} ${plain(word)}`) ?? stresses.get(plain(word));
    previous = plain(word);
    return place === undefined ? word : word.slice(0, place) + ACCENT + word.slice(place);
  });
}

/** A word as `stress.txt` writes it. */
export function listEntry(word: string, syllable: number | undefined): string {
  let count = 0;
  return word.replace(VOWEL, (vowel) => (++count === syllable ? `+${vowel}` : vowel));
}

export const withoutAccents = (text: string): string => text.replaceAll(ACCENT, '');

/** Each word whose stress its spelling shows, by an accent or by ё, with that syllable's number. */
export const shownStresses = (text: string): [word: string, syllable: number][] =>
  (text.match(WORD) ?? []).flatMap((word) => {
    const place = word.includes(ACCENT) ? word.indexOf(ACCENT) : word.toLowerCase().lastIndexOf('ё') + 1;
    return place > 0 ? [[plain(word), syllables(word.slice(0, place))]] : [];
  });

/** The words whose stress is left to the voice. */
export const unmarkedWords = (text: string): string[] =>
  (text.match(WORD) ?? []).filter((word) => syllables(word) > 1 && shownStresses(word).length === 0).map(plain);

export const oneSyllableWords = (text: string): string[] =>
  (text.match(WORD) ?? []).filter((word) => syllables(word) === 1).map(plain);
