import { spawnSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadWords } from '../../../src/i18n/index';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { linesOf } from '../../../src/packaging/lesson-lines';
import { makePackage } from '../../../src/packaging/package';
import { frameSnippet } from '../../../src/packaging/snippet';

const TITLE = '</title></script><!-- "A" & \u0001<b>';
const lesson = { ...LESSONS.find(({ game }) => game === 'caps-race'), rounds: 1, title: { en: TITLE } };
const INDEX = {
  lines: { 'play:say.roll': ['один & два.mp3'], 'scoring:say.ten': ['potions.mp3'] },
  texts: { [TITLE]: ['title.mp3'], Another: ['another.mp3'] },
  numerals: ['3.mp3'],
};
const NAMES = [INDEX.lines, INDEX.texts, INDEX.numerals, ['43.mp3']].flatMap(Object.values).flat();
const kit = {
  parts: {
    'boot.js': '',
    'app.js': 'window.ran = "</SCRIPT><!--";',
    'app.css': '',
    'trouble.html': '',
    'NOTICES.txt': '',
    'voice.json': JSON.stringify({ ru: INDEX, en: INDEX }),
  },
  clips: Object.fromEntries(
    ['ru', 'en'].flatMap((code) => NAMES.map((name) => [`voice/${code}/${name}`, 'data:audio/mpeg;base64,AP+A'])),
  ),
};
const pack = (format, changes = {}) =>
  makePackage(kit, { format, lesson, language: 'ru', scores: true, ...changes }, linesOf);

// CI installs it; a contributor's computer may lack it.
const canValidate = Boolean(process.env.CI) || !spawnSync('xmllint', ['--version']).error;

beforeAll(() => loadWords('share'));

describe.each([
  ['scorm12', '1.2'],
  ['scorm2004', '2004'],
])('a %s zip', (format, version) => {
  const manifestOf = (changes) => strFromU8(unzipSync(pack(format, changes))['imsmanifest.xml']);

  test.runIf(canValidate).each([lesson, null])(
    'has a manifest that xmllint finds valid, whatever the title',
    (lesson) => {
      const args = ['--nonet', '--noout', '--schema', `tests/fixtures/scorm-schemas/${version}/manifest.xsd`, '-'];
      const { status, stderr } = spawnSync('xmllint', args, { input: manifestOf({ lesson }), encoding: 'utf8' });
      expect(status, stderr).toBe(0);
    },
  );

  test('lists exactly its files, and holds the clips byte for byte', () => {
    const { 'imsmanifest.xml': manifest, ...files } = unzipSync(pack(format));
    const listed = [...strFromU8(manifest).matchAll(/<file href="(.+)"/g)].map(([, href]) => decodeURIComponent(href));
    expect(listed).toEqual(Object.keys(files));
    expect([...files['voice/ru/один & два.mp3']]).toEqual([0, 255, 128]);
  });

  test('keeps its identifiers whatever it holds, and sets no mastery score', () => {
    const identifiers = (changes) => manifestOf(changes).match(/identifier="[^"]+"/g);
    expect(identifiers({ lesson: LESSONS[1], language: 'en' })).toEqual(identifiers({ lesson: null }));
    expect(manifestOf({})).not.toMatch(/mastery|minNormalizedMeasure/i);
  });
});

test('a zip holds only the clips of its language that its lesson can say, and the course all of them', () => {
  const clipsIn = (changes) => Object.keys(unzipSync(pack('scorm12', changes))).filter((path) => path.endsWith('.mp3'));
  expect(clipsIn({})).toEqual(['один & два.mp3', 'title.mp3', '3.mp3'].map((name) => `voice/ru/${name}`));
  expect(clipsIn({ language: null })).toHaveLength(6);
  expect(clipsIn({ lesson: null })).toEqual(NAMES.map((name) => `voice/ru/${name}`));
});

test('in the single file, text that looks like markup cannot end a script', () => {
  const window = {};
  for (const [, script] of strFromU8(pack('html')).matchAll(/<script[^>]*>(.*?)<\/script/gis))
    runInNewContext(script, { window });
  expect(window).toEqual({
    ran: '</SCRIPT><!--',
    capsAndCauldronsFiles: Object.fromEntries(Object.entries(kit.clips).filter(([path]) => path.includes('/ru/'))),
    capsAndCauldronsPackage: { lesson: { ...lesson, language: 'ru' }, language: 'ru', scorm: null },
  });
});

test('the snippet is one iframe with a height in pixels, and its title stays text', () => {
  expect(frameSnippet('https://school.example/?lesson=a&lock=on', '"><script>')).toBe(
    '<iframe src="https://school.example/?lesson=a&amp;lock=on" title="&quot;&gt;&lt;script&gt;" width="100%" ' +
      'height="640" style="border: 0" allow="fullscreen; autoplay" allowfullscreen></iframe>',
  );
});
