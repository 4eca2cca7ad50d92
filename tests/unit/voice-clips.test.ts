import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { voiceFiles } from '../../build/voice-clips';
import { VOICES } from '../../scripts/voice/festival';
import { isSpoken, jsonFilesIn, readJson, wordsOf } from '../../scripts/voice/locales';
import { wantedClips } from '../../scripts/voice/wanted';
import { range, unique } from '../../src/core/lists';
import { message } from '../../src/learning/message';
import { loadWords, setLanguage } from '../../src/i18n/index';
import { clipName, parsePhraseList, splitTemplate } from '../../src/audio/phrases';
import { phrasesIn } from '../../src/audio/wording';

const files = voiceFiles('.');

describe.each(Object.keys(VOICES))('%s', (code) => {
  const folder = `assets/voice/${code}`;

  test('every spoken line has its clips, with any number from 0 to 120', async () => {
    const spoken = [...wordsOf(code)].filter(([key]) => isSpoken(key));
    vi.stubGlobal('document', { documentElement: {} });
    await loadWords(...unique(spoken.map(([key]) => key.split(':')[0])));
    await setLanguage(code);

    const messages = spoken.flatMap(([key, template]) => {
      const names = splitTemplate(template).flatMap((piece) => piece.name ?? []);
      return range(0, names.length > 0 ? 120 : 0).map((n) =>
        message(key, Object.fromEntries(names.map((name) => [name, n]))),
      );
    });
    const lessons = jsonFilesIn('lessons').map((file) => readJson(`lessons/${file}`));
    const lessonLines = lessons.map(({ title }) => ({ texts: title }));
    const phrases = unique([...messages, ...lessonLines].flatMap((one) => phrasesIn(one).map(({ text }) => text)));

    const listed = parsePhraseList(readFileSync(`${folder}/phrases.txt`, 'utf8'));
    const hasClip = (name) => listed.has(name) && files.has(`voice/${code}/${name}`);
    expect(phrases.length).toBeGreaterThan(300);
    expect(
      phrases.filter((text) => !hasClip(clipName(text))),
      'Run `npm run voice`',
    ).toEqual([]);
  });

  test('no clip is left from a line that is gone', () => {
    const wanted = wantedClips(code);
    const stale = readdirSync(folder).filter((name) => name.endsWith('.mp3') && !wanted.has(name));
    expect(stale, 'Run `npm run voice`').toEqual([]);
  });
});

test("a school's own recording goes into the site in place of the synthetic one", () => {
  const root = mkdtempSync(join(tmpdir(), 'voice-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'assets/voice/ru');
  mkdirSync(join(folder, 'own'), { recursive: true });
  for (const name of ['a.mp3', 'b.mp3', 'own/a.mp3']) writeFileSync(join(folder, name), '');
  expect(Object.fromEntries(voiceFiles(root))).toEqual({
    'voice/ru/a.mp3': join(folder, 'own/a.mp3'),
    'voice/ru/b.mp3': join(folder, 'b.mp3'),
  });
});
