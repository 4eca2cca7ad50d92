import { range } from '../../src/core/lists';
import {
  clipName,
  GENDERS,
  LARGEST_WHOLE_NUMERAL,
  numeral,
  phrasesOf,
  spelledOut,
  splitTemplate,
  type Vocabulary,
} from '../../src/audio/phrases';
import { isSpoken, jsonFilesIn, readJson, wordsOf } from './locales';

/** The words of every clip that a language needs, by file name: numerals first, as they are heard most. */
export function wantedClips(code: string): Map<string, string> {
  const vocabulary: Vocabulary = readJson(`locales/${code}/sound.json`);
  const numbers = [...range(0, LARGEST_WHOLE_NUMERAL), ...Object.keys(vocabulary.numerals.plain).map(Number)];
  const numerals = numbers.flatMap((number) => GENDERS.flatMap((gender) => numeral(number, gender, vocabulary)));
  const fragments = [...wordsOf(code)]
    .flatMap(([key, template]) => (isSpoken(key) ? splitTemplate(template) : []))
    .filter((piece) => typeof piece === 'string');
  const lessons = jsonFilesIn('lessons')
    .map((file) => readJson(`lessons/${file}`))
    .flatMap(({ title, goal }) => [title?.[code] ?? '', goal?.[code] ?? '']);
  const pieces = [...fragments, ...lessons].flatMap((text) => spelledOut(text, vocabulary));

  const clips = new Map<string, string>();
  for (const { text } of phrasesOf([...numerals, ...Object.values(vocabulary.signs), ...pieces])) {
    const name = clipName(text);
    const other = clips.get(name) ?? text;
    if (other.toLowerCase() !== text.toLowerCase()) throw new Error(`Reword "${text}" or "${other}": both are ${name}`);
    clips.set(name, other);
  }
  return clips;
}
