import { readdirSync, readFileSync } from 'node:fs';

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

export const jsonFilesIn = (folder: string): string[] => readdirSync(folder).filter((name) => name.endsWith('.json'));

export const languageCodes = (): string[] => readdirSync('locales').filter((name) => !name.includes('.'));

const flattened = (value: unknown, path: string[]): [string, string][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, item]) => flattened(item, [...path, key]))
    : [[path.join('.'), String(value)]];

/** Every string of a language, by `namespace:path`. */
export const wordsOf = (code: string): Map<string, string> =>
  new Map(
    jsonFilesIn(`locales/${code}`).flatMap((file) =>
      flattened(readJson(`locales/${code}/${file}`), []).map(
        ([path, text]) => [`${file.replace('.json', '')}:${path}`, text] as const,
      ),
    ),
  );

export const isSpoken = (key: string): boolean => key.includes(':say.');
