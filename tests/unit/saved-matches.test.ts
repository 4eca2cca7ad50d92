import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { bySkill } from '../../src/learning/skills';
import { resumeSession, toSaved } from '../../src/session/saved-session';
import { startSession } from '../../src/session/segments';
import { shownState } from '../../src/session/state';
import { memoryStorage } from '../../src/storage/key-value';
import { openPreferences } from '../../src/storage/preferences';
import { makeRoomFor, savedMatches, saveMatch, setMatchAside } from '../../src/storage/saved-matches';
import { BOT, CHILD, freePlay, screenOf, tapUntil } from './support/sessions';

const fixture = (version) => JSON.parse(readFileSync(`tests/fixtures/matches-v${version}.json`, 'utf8'));
const RACE = fixture(1).stored['match:race'];

function storageWith(values) {
  const storage = memoryStorage();
  for (const [key, value] of Object.entries(values)) storage.set(key, value);
  return storage;
}

test.each([1, 2].flatMap((version) => Object.keys(fixture(version).expected).map((id) => [id, version])))(
  'the match "%s" of format %i opens at its position and its open prompt, and plays to its end',
  (id, version) => {
    const { stored, expected } = fixture(version);
    const match = savedMatches(storageWith(stored)).find((each) => each.id === id);
    const session = resumeSession(match.session, match.version);
    const { kind, numbers } = session.quiz.state.prompt;
    const { wrongTries } = screenOf(session).prompt;
    expect({ kind, numbers, wrongTries, state: shownState(session) }).toEqual(expected[id]);
    expect(tapUntil(session).isFinished).toBe(true);
  },
);

test('a match saved before a skill was added, or with one that is unknown here, opens', () => {
  const asked = tapUntil(startSession(freePlay('caps-race', [CHILD, BOT])), ({ state }) => state.quiz);
  const text = JSON.stringify(toSaved(asked)).replaceAll('"sort":', '"juggling":');
  const session = resumeSession(JSON.parse(text));
  expect(screenOf(session).display).toEqual(screenOf(asked).display);
  expect(session.tallies[0].estimates).toMatchObject(bySkill(() => ({ rating: 4.5 })));
});

const subject = { link: '', children: ['anya'], game: 'caps-race', lesson: null };
const save = (storage, id, changes) => saveMatch(storage, { ...subject, id, startedAt: 0, session: {}, ...changes });
const idsIn = (storage) => savedMatches(storage).map(({ id }) => id);

test('a match that is cut short, or from a newer version, is passed by and left as it is', () => {
  const values = { 'match:cut': RACE.slice(0, 200), 'match:newer': RACE.replace('"version":1', '"version":3') };
  const storage = storageWith(values);
  makeRoomFor(storage, subject);
  expect(savedMatches(storage)).toEqual([]);
  expect(storage.keys().map((key) => storage.get(key))).toEqual(Object.values(values));
});

test('starting a lesson or another game keeps her unfinished game', () => {
  const storage = memoryStorage();
  save(storage, 'race');
  makeRoomFor(storage, { ...subject, lesson: 'race-pips' });
  makeRoomFor(storage, { ...subject, game: 'caps-chase' });
  expect(idsIn(storage)).toEqual(['race']);
  makeRoomFor(storage, subject);
  expect(idsIn(storage)).toEqual([]);
});

test('the latest save comes first, even after the clock was once a year ahead', () => {
  const storage = memoryStorage();
  vi.spyOn(Date, 'now').mockReturnValueOnce(Date.now() + 365 * 86_400_000);
  save(storage, 'future');
  save(storage, 'now');
  expect(idsIn(storage)).toEqual(['now', 'future']);
});

test('only the five newest damaged matches are kept', () => {
  const storage = memoryStorage();
  for (const id of 'abcdefgh') {
    save(storage, id);
    setMatchAside(storage, id);
  }
  expect(storage.keys()).toEqual([...'defgh'].map((id) => `damaged-match:${id}`));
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
