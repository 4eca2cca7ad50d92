// `npm run voice`: brings assets/voice into step with the locale files and the lessons. See docs/voice.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePhraseList } from '../../src/audio/phrases';
import { record, russianDictionary, VOICES } from './festival';
import { languageCodes } from './locales';
import { listEntry, readStresses, unmarkedWords, withAccents } from './stress';
import { wantedClips } from './wanted';

/** Without it, a browser or Notepad may guess the list's encoding wrongly. */
const BYTE_ORDER_MARK = '\ufeff';

const clipsIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.mp3')) : [];

function update(code: string): void {
  const folder = `assets/voice/${code}`;
  const listFile = join(folder, 'phrases.txt');
  const stresses = readStresses(code);
  const wanted = new Map([...wantedClips(code)].map(([name, text]) => [name, withAccents(text, stresses)]));
  const recorded = parsePhraseList(existsSync(listFile) ? readFileSync(listFile, 'utf8') : '');
  const present = clipsIn(folder);
  const own = clipsIn(join(folder, 'own'));

  const isFresh = (name: string, text: string) =>
    present.includes(name) && recorded.get(name)?.toLowerCase() === text.toLowerCase();
  const due = [...wanted].filter(([name, text]) => code in VOICES && !isFresh(name, text));
  const stale = present.filter((name) => !wanted.has(name));

  mkdirSync(folder, { recursive: true });
  if (due.length > 0)
    record(
      code,
      due.map(([name, text]) => [join(folder, name), text]),
    );
  for (const name of stale) rmSync(join(folder, name));
  writeFileSync(listFile, BYTE_ORDER_MARK + [...wanted].map(([name, text]) => `${name}\t${text}\n`).join(''));

  console.log(
    `${code}: ${wanted.size} phrases, ${due.length} recorded, ${stale.length} removed, ${own.length} your own`,
  );
  if (!(code in VOICES)) console.log(`  No synthetic voice: record the phrases of ${listFile} into ${folder}/own.`);
  for (const name of own.filter((one) => !wanted.has(one))) console.log(`  own/${name} matches no phrase; it is kept.`);
  if (code === 'ru') reportGuessedStress([...wanted.values()]);
}

function reportGuessedStress(texts: readonly string[]): void {
  const guessed = [...new Set(texts.flatMap(unmarkedWords))];
  if (guessed.length === 0) return;
  const known = russianDictionary();
  console.warn('  The voice guessed the stress of these words. Check them, and add them to locales/ru/stress.txt:');
  console.warn(guessed.map((word) => listEntry(word, known.get(word))).join('\n'));
}

try {
  languageCodes().forEach(update);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
