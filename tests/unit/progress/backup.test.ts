import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelsOf } from '../../../src/learning/estimates';
import { memoryStorage } from '../../../src/storage/key-value';
import { MAX_BACKUP_BYTES, readBackup } from '../../../src/files/backup-file';
import { backupOf } from '../../../src/progress/backup';
import { openReporter } from '../../../src/progress/report';
import { checkRecords } from '../../../src/progress/damage';
import { mangled } from '../support/mangle';
import { attempt, device, mergeInto, visit } from './support';

const bytes = readFileSync('tests/fixtures/backup-v1.json');
const text = bytes.toString();
const { records } = JSON.parse(text);

function stored(texts) {
  const storage = memoryStorage();
  for (const [key, record] of Object.entries(texts)) storage.set(key, record);
  return device(storage);
}

function restored() {
  const store = device();
  mergeInto(store, bytes);
  return store;
}

test.each([
  ['backup', restored],
  ['browser storage', () => stored(records)],
])('a version 1 %s opens', (_, open) => {
  const store = open();
  expect(store.members()).toMatchObject([
    { id: 'anya', name: 'Аня', avatar: 'fox', age: 5, group: '1А', pinnedLevel: 3, ids: ['anya', 'twin'] },
    { id: 'ben', name: 'Ben "Jr"', archived: true, nextLesson: 'race-sums' },
  ]);
  expect(store.history('anya')).toMatchObject({
    visits: [visit('anya', { lesson: 'race-pips' })],
    attempts: [
      attempt('anya', 0, { kind: '', numbers: [], expected: 0, given: [], chances: [] }),
      attempt('anya', 1, { outcome: 'hinted', given: [9, 10], slips: ['counted-start'] }),
      attempt('twin', 2, { kind: 'gap', skill: 'subtract', level: 6, numbers: [80, 70], outcome: 'helped' }),
    ],
  });
  expect(store.completedLessons('anya')).toEqual(['race-pips']);
  expect(levelsOf(store.estimates('ben')).add).toBe(5);
});

test.each([
  ['with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['with Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['inside a message', Buffer.from(`From the blue tablet:\n${text}\nSent from my phone`)],
  ['on one line', Buffer.from(JSON.stringify(JSON.parse(text)))],
])('a backup saved again %s is the same backup', (_, saved) => {
  expect(readBackup(saved)).toEqual({ ok: true, backup: new Map(Object.entries(records)) });
});

test.each([
  ['empty', ' \n'],
  ['cut', text.slice(0, -40)],
  ['foreign', '{"id":"race-pips","game":"caps-race"}'],
  ['foreign', 'ФИО;Класс'],
  ['newer', text.replace('"version": 1', '"version": 3')],
  ['damaged', text.replace('Аня', 'Оля')],
  ['large', new Uint8Array(MAX_BACKUP_BYTES + 1)],
])('a backup is refused as %s', (cause, source) => {
  expect(readBackup(source)).toMatchObject({ ok: false, problem: { key: `backups:refused.${cause}` } });
});

test('a mangled backup is refused whole, or else holds exactly what was saved', () => {
  const holds = (file) => {
    const reading = readBackup(file);
    if (reading.ok) expect(Object.fromEntries(reading.backup)).toEqual(records);
    else expect(reading.problem.key).toMatch(/^backups:refused\./);
  };
  fc.assert(fc.property(fc.oneof(mangled(bytes), fc.json()), holds), { seed: 3, numRuns: 1000 });
});

test('however one stored record is mangled, its text is kept, the others are untouched and the reports open', () => {
  const damage = fc
    .constantFrom(...Object.keys(records))
    .chain((key) => mangled(Buffer.from(records[key])).map((broken) => [key, Buffer.from(broken).toString()]));
  const holds = ([key, broken]) => {
    const store = stored({ ...records, [key]: broken });
    checkRecords(store);
    for (const child of store.members()) expect(openReporter(store)(child, 0).seen.minutes).toBeGreaterThanOrEqual(0);
    expect(store.storage.get(key) ?? store.storage.get(`aside:1:${key}`)).toBe(broken);
    const others = Object.entries(records).filter(([other]) => other !== key);
    expect([...backupOf(store)].filter(([other]) => other !== key)).toEqual(others);
  };
  fc.assert(fc.property(damage, holds), { seed: 4, numRuns: 400 });
});
