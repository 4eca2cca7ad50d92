import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';

export const LANGUAGES = readdirSync('locales');

const namespacesOf = (language) =>
  Object.fromEntries(
    readdirSync(`locales/${language}`)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [file.replace('.json', ''), JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8'))]),
  );

const words = createInstance();
void words.init({
  resources: Object.fromEntries(LANGUAGES.map((language) => [language, namespacesOf(language)])),
  fallbackLng: false,
  initAsync: false,
  interpolation: { escapeValue: false },
  parseMissingKeyHandler: (key) => {
    throw new Error(`No words for ${key}`);
  },
  missingInterpolationHandler: (text) => {
    throw new Error(`A value is missing from "${text}"`);
  },
});
for (const gender of ['feminine', 'neuter']) words.services.formatter.add(gender, String);

/** Throws when a key or a value is missing in that language. */
export function worded(line, lng = 'en') {
  if (typeof line !== 'object') return line;
  if ('seat' in line) return `Player ${line.seat + 1}`;
  const replace = Object.fromEntries(Object.entries(line.values ?? {}).map(([name, x]) => [name, worded(x, lng)]));
  return words.t(line.key, { lng, replace, count: replace.count });
}
