import { range, unique } from '../../src/core/lists.ts';
import {
  clipName,
  GENDERS,
  LARGEST_WHOLE_NUMERAL,
  numeral,
  phrasesOf,
  spelledOut,
  splitTemplate,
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

  const numeralsOf = (numbers: readonly number[]) =>
    numbers.flatMap((n) => cut(GENDERS.flatMap((gender) => numeral(n, gender, vocabulary))));
  const named = Object.keys(vocabulary.numerals.plain).map(Number);

  const lines: Record<string, string[]> = { 'sound:signs': cut(Object.values(vocabulary.signs)) };
  for (const [key, template] of [...wordsOf(code)].filter(([key]) => isSpoken(key))) {
    const line = key.replace(/_(zero|one|two|few|many|other)$/, '');
    for (const piece of splitTemplate(template)) {
      if (typeof piece === 'string') (lines[line] ??= []).push(...spoken(piece));
    }
  }

  const texts = jsonFilesIn('lessons')
    .map((file) => readJson(`lessons/${file}`))
    .map(({ title }) => title?.[code] ?? '');
  const numerals = { all: numeralsOf([...range(0, LARGEST_WHOLE_NUMERAL), ...named]), simple: numeralsOf(named) };
  return { numerals, lines, texts: Object.fromEntries(texts.map((text) => [text, spoken(text)])) };
}

/** From this a package picks the clips of its lesson. */
export function voiceIndex(code: string) {
  const { numerals, lines, texts } = phrasesFor(code);
  const clipsOf = (group: Record<string, string[]>) => mapValues(group, (phrases) => unique(phrases.map(clipName)));
  return { numerals: unique(numerals.simple.map(clipName)), lines: clipsOf(lines), texts: clipsOf(texts) };
}

/** The words of every clip that a language needs, by file name: numerals first, as they are heard most. */
export function wantedClips(code: string): Map<string, string> {
  const clips = new Map<string, string>();
  const { numerals, lines, texts } = phrasesFor(code);
  for (const text of [numerals.all, ...Object.values(lines), ...Object.values(texts)].flat()) {
    const name = clipName(text);
    const other = clips.get(name) ?? text;
    if (other.toLowerCase() !== text.toLowerCase()) throw new Error(`Reword "${text}" or "${other}": both are ${name}`);
    clips.set(name, other);
  }
  return clips;
}
