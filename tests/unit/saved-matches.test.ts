import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../src/storage/key-value';
import { openPreferences } from '../../src/storage/preferences';
import { makeRoomFor, savedMatches } from '../../src/storage/saved-matches';
import { beatOf } from '../../src/session/phase';
import { shownState } from '../../src/session/state';
import { resumeSitting } from '../../src/session/saved-session';

const { stored, expected } = JSON.parse(readFileSync('tests/fixtures/matches-v1.json', 'utf8'));

function storageWith(values) {
  const storage = memoryStorage();
  for (const [key, value] of Object.entries(values)) storage.set(key, value);
  return storage;
}

test.each(Object.keys(expected))('the match "%s" of format 1 opens at its position and its open prompt', (id) => {
  const sitting = resumeSitting(savedMatches(storageWith(stored)).find((match) => match.id === id).story);
  const { asking, rung } = beatOf(sitting);
  const { kind, numbers } = asking.prompt;
  expect({ kind, numbers, wrongTries: rung.wrongTries, state: shownState(sitting) }).toEqual(expected[id]);
});

test('a match that is cut short, or from a newer version, is passed by and left as it is', () => {
  const values = {
    'match:cut': stored['match:race'].slice(0, 200),
    'match:newer': stored['match:race'].replace('"version":1', '"version":2'),
  };
  const storage = storageWith(values);
  makeRoomFor(storage, '', ['anya']);
  expect(savedMatches(storage)).toEqual([]);
  expect(storage.keys().map((key) => storage.get(key))).toEqual(Object.values(values));
});

test('settings of format 1 open whole', () => {
  const preferences = readFileSync('tests/fixtures/preferences-v1.json', 'utf8');
  expect(openPreferences(storageWith({ preferences })).current.value).toMatchObject(JSON.parse(preferences));
});

test('one bad setting costs no other, and one from a newer version is kept', () => {
  const storage = storageWith({ preferences: '{"pace":"warp","language":"ru","future":1}' });
  openPreferences(storage).change({ prompts: false });
  expect(JSON.parse(storage.get('preferences'))).toMatchObject({ pace: 'normal', language: 'ru', future: 1 });
});
