import { range, unique } from '../../src/core/lists.ts';
import {
  clipName,
  GENDERS,
  LARGEST_WHOLE_NUMERAL,
  numeral,
  phrasesOf,
  spelledOut,
  splitTemplate,
  type Gender,
  type Vocabulary,
} from '../../src/audio/phrases.ts';
import { isSpoken, jsonFilesIn, readJson, wordsOf } from './locales.ts';

const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** The words of each clip of a language, by what it is said for. */
function phrasesFor(code: string) {
  const vocabulary: Vocabulary = readJson(`locales/${code}/sound.json`);
  const cut = (pieces: readonly string[]) => phrasesOf(pieces).map(({ text }) => text);
  const spoken = (text: string) => cut(spelledOut(text, vocabulary));

  const figures = [...range(0, LARGEST_WHOLE_NUMERAL), ...Object.keys(vocabulary.numerals.plain).map(Number)];
  const numeralsIn = (genders: readonly Gender[]) =>
    Object.fromEntries(figures.map((n) => [n, cut(genders.flatMap((gender) => numeral(n, gender, vocabulary)))]));

  const genders: Record<string, Gender[]> = {};
  const lines: Record<string, string[]> = { 'sound:signs': cut(Object.values(vocabulary.signs)) };
  for (const [key, template] of [...wordsOf(code)].filter(([key]) => isSpoken(key))) {
    const line = key.replace(/_(zero|one|two|few|many|other)$/, '');
    for (const piece of splitTemplate(template)) {
      if (typeof piece === 'string') (lines[line] ??= []).push(...spoken(piece));
      else genders[line] = unique([...(genders[line] ?? []), piece.gender]);
    }
  }

  const texts = jsonFilesIn('lessons')
    .map((file) => readJson(`lessons/${file}`))
    .map(({ title }) => title?.[code] ?? '');
  return { numeralsIn, genders, lines, texts: Object.fromEntries(texts.map((text) => [text, spoken(text)])) };
}

/** From this a package picks the clips of its lesson. */
export function voiceIndex(code: string) {
  const { numeralsIn, genders, lines, texts } = phrasesFor(code);
  const clipsOf = (group: Record<string, string[]>) => mapValues(group, (phrases) => unique(phrases.map(clipName)));
  const numerals = Object.fromEntries(GENDERS.map((gender) => [gender, clipsOf(numeralsIn([gender]))]));
  return { numerals, genders, lines: clipsOf(lines), texts: clipsOf(texts) };
}

/** The words of every clip that a language needs, by file name: numerals first, as they are heard most. */
export function wantedClips(code: string): Map<string, string> {
  const clips = new Map<string, string>();
  const { numeralsIn, lines, texts } = phrasesFor(code);
  for (const text of [numeralsIn(GENDERS), lines, texts].flatMap((group) => Object.values(group)).flat()) {
    const name = clipName(text);
    const other = clips.get(name) ?? text;
    if (other.toLowerCase() !== text.toLowerCase()) throw new Error(`Reword "${text}" or "${other}": both are ${name}`);
    clips.set(name, other);
  }
  return clips;
}
