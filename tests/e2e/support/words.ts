import { readFileSync } from 'node:fs';

/** The text of `namespace:path` in a language, placeholders unfilled. */
export function word(lang, key) {
  const [namespace, path] = key.split(':');
  const words = JSON.parse(readFileSync(`locales/${lang}/${namespace}.json`, 'utf8'));
  return path.split('.').reduce((branch, name) => branch[name], words);
}

export const button = (frame, lang, key) => frame.getByRole('button', { name: word(lang, key), exact: true });
