import { readdirSync, readFileSync } from 'node:fs';
import { escaped } from '../src/packaging/markup.ts';

interface Words {
  readonly code: string;
  readonly product: string;
  readonly trouble: string;
  readonly noScripts: string;
}

/** The few words that are needed before the app runs, in every language. */
export const WORDS: readonly Words[] = readdirSync('locales')
  .filter((name) => !name.includes('.'))
  .map((code) => ({
    code,
    ...JSON.parse(readFileSync(`locales/${code}/share.json`, 'utf8')),
  }));

const paragraphs = (key: 'trouble' | 'noScripts') =>
  WORDS.map((words) => `<p lang="${words.code}">${escaped(words[key])}</p>`).join('');

export const TROUBLE = `<div id="trouble"><noscript>${paragraphs('noScripts')}</noscript>${paragraphs('trouble')}</div>`;
