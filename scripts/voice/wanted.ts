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

  const numbers: Record<string, string[]> = {};
  for (const number of [...range(0, LARGEST_WHOLE_NUMERAL), ...Object.keys(vocabulary.numerals.plain).map(Number)])
    numbers[number] = cut(GENDERS.flatMap((gender) => numeral(number, gender, vocabulary)));

  const lines: Record<string, string[]> = { 'sound:signs': cut(Object.values(vocabulary.signs)) };
  for (const [key, template] of [...wordsOf(code)].filter(([key]) => isSpoken(key))) {
    const fragments = splitTemplate(template).filter((piece) => typeof piece === 'string');
    (lines[key.replace(/_(zero|one|two|few|many|other)$/, '')] ??= []).push(...fragments.flatMap(spoken));
  }

  const texts = jsonFilesIn('lessons')
    .map((file) => readJson(`lessons/${file}`))
    .flatMap(({ title, goal }) => [title?.[code] ?? '', goal?.[code] ?? '']);
  return { numbers, lines, texts: Object.fromEntries(texts.map((text) => [text, spoken(text)])) };
}

/** From this a package picks the clips of its lesson. */
export const voiceIndex = (code: string) =>
  mapValues(phrasesFor(code), (group) => mapValues(group, (phrases) => unique(phrases.map(clipName))));

/** The words of every clip that a language needs, by file name: numerals first, as they are heard most. */
export function wantedClips(code: string): Map<string, string> {
  const clips = new Map<string, string>();
  for (const text of Object.values(phrasesFor(code)).flatMap(Object.values).flat()) {
    const name = clipName(text);
    const other = clips.get(name) ?? text;
    if (other.toLowerCase() !== text.toLowerCase()) throw new Error(`Reword "${text}" or "${other}": both are ${name}`);
    clips.set(name, other);
  }
  return clips;
}
