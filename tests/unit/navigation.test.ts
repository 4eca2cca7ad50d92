import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { openNavigation } from '../../src/app/navigation';
import { rememberSession } from '../../src/browser/history';
import { toSaved } from '../../src/session/saved-session';
import { openSaved } from '../../src/app/play/start';
import { memoryStorage } from '../../src/storage/key-value';
import { savedMatches, saveMatch } from '../../src/storage/saved-matches';

const { stored } = JSON.parse(readFileSync('tests/fixtures/matches-v1.json', 'utf8'));
const RACE = stored['match:race'];

const openController = vi.fn();
vi.mock('../../src/app/lazy', () => ({ loadPlay: async () => ({ openSaved, openController }) }));

let matches, page;

beforeEach(() => {
  matches = memoryStorage();
  matches.set('match:race', RACE);
  page = new EventTarget();
  openController.mockImplementation(() => ({ id: () => 'race', isPaused: signal(false), close: () => undefined }));
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('history', { state: null, replaceState: () => undefined });
  vi.stubGlobal('location', { href: '' });
  rememberSession('race');
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
});

async function reload() {
  const navigation = openNavigation({ host: { matches, obey: () => undefined }, settings: {} }, null);
  await vi.waitUntil(() => navigation.route.value.screen !== 'loading', { interval: 1, timeout: 60_000 });
  return navigation;
}

const screenAfterReload = async () => (await reload()).route.value.screen;

function changeSession(changes) {
  const [match] = savedMatches(matches);
  const session = toSaved(openSaved(match).session);
  saveMatch(matches, { ...match, session: { ...session, ...changes(session) } });
}

test('a match whose table fails twice to open is set aside whole', async () => {
  openController.mockImplementation(() => {
    throw new Error('Nobody in this seat');
  });
  expect(await screenAfterReload()).toBe('trouble');
  expect(matches.get('match:race')).toBe(RACE);
  expect(await screenAfterReload()).toBe('trouble');
  expect(matches.get('damaged-match:race')).toBe(RACE);
  expect(await screenAfterReload()).toBe('home');
});

test('time spent at the table does not make it another point', async () => {
  changeSession(() => ({}));
  (await reload()).fail(new Error('First'));
  changeSession(({ seconds }) => ({ seconds: seconds + 5 }));
  (await reload()).fail(new Error('Second'));
  expect(savedMatches(matches)).toEqual([]);
});

test('failures at different points leave the match to be resumed', async () => {
  (await reload()).fail(new Error('First'));
  changeSession(({ log }) => ({ log: log.slice(0, -1), shown: 0, quiz: null }));
  (await reload()).fail(new Error('Second'));
  expect(await screenAfterReload()).toBe('play');
});

test('one failure that raises several errors counts once', async () => {
  const { fail } = await reload();
  fail(new Error('In a tap'));
  fail(new Error('In the frame after it'));
  expect(await screenAfterReload()).toBe('play');
});

test('a failed download is never held against the match', async () => {
  for (const payload of [new TypeError('Offline'), new TypeError('Still offline')]) {
    const { fail } = await reload();
    page.dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload }));
    fail(payload);
  }
  expect(await screenAfterReload()).toBe('play');
});
