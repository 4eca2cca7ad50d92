import { jsonFilesIn, readJson } from '../../../scripts/voice/locales';

/** A language's words by namespace, so that a test finds buttons as a reader does. */
export const wordsIn = (lang) =>
  Object.fromEntries(
    jsonFilesIn(`locales/${lang}`).map((file) => [file.replace('.json', ''), readJson(`locales/${lang}/${file}`)]),
  );

/** The text of `namespace:path` in a language, placeholders unfilled. */
export const word = (lang, key) => key.split(/[:.]/).reduce((branch, name) => branch[name], wordsIn(lang));

export const button = (frame, lang, key) => frame.getByRole('button', { name: word(lang, key), exact: true });
