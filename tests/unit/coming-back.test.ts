import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { openNavigation } from '../../src/app/navigation';
import { openRecorder } from '../../src/app/play/recorder';
import * as start from '../../src/app/play/start';
import { rememberSession } from '../../src/browser/history';
import { pick, seededRng } from '../../src/core/rng';
import { LESSONS } from '../../src/files/shipped-lessons';
import { advance } from '../../src/session/advance';
import { viewFor } from '../../src/session/view-for';
import { memoryStorage } from '../../src/storage/key-value';
import { openProgress } from '../../src/storage/open-progress';
import { openPreferences } from '../../src/storage/preferences';

const LESSON = LESSONS.find(({ id }) => id === 'race-pips');

vi.mock('../../src/app/lazy', () => ({
  warmUp: () => undefined,
  loadGarden: async () => ({}),
  loadPlay: async () => ({ ...start, openController }),
}));

/** A table with no screen, at which `play` presses buttons at random. */
function openController(services, opening, label) {
  const recorder = openRecorder(services, label, opening);
  const rng = seededRng(1);
  let session = opening;
  recorder.record(session, []);
  function play(steps = Infinity) {
    for (let step = 0; step < steps && !session.isFinished; step++) {
      const live = viewFor(session, 'shared-screen').controls.filter(({ isEnabled }) => isEnabled);
      const request = live.length > 0 ? pick(live, rng) : { actor: 'table', command: { type: 'next' } };
      const { state, events } = advance(session, { ...request, revision: session.revision });
      recorder.record((session = state), events);
    }
  }
  return { id: recorder.id, isPaused: signal(false), close: () => undefined, state: () => session, play };
}

let services, anya;

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('history', { state: null, replaceState: () => undefined });
  vi.stubGlobal('location', { href: '' });
  rememberSession(null);
  const storage = memoryStorage();
  const host = { matches: memoryStorage(), learner: null, lesson: null, obey: vi.fn(), report: vi.fn() };
  const progress = openProgress(storage, Date.now);
  services = { storage, host, progress, preferences: openPreferences(storage), settings: { seed: 1 } };
  anya = progress.addChild({ avatar: 'fox', name: 'Anya' }).id;
});

async function arrive({ route }) {
  await vi.waitUntil(() => route.value.screen !== 'loading', { interval: 1, timeout: 60_000 });
  return route.value;
}

async function finishAsAnya(navigation) {
  const { request, link } = navigation.route.value;
  const seats = [
    { kind: 'child', id: anya },
    { kind: 'bot', style: 'gentle' },
  ];
  navigation.carryOn(request, seats, link);
  (await arrive(navigation)).controller.play();
}

test("a host's learner who taps her half-played lesson goes on with it", async () => {
  services.host.learner = anya;
  const navigation = openNavigation(services, null);
  navigation.setUp({ kind: 'lesson', lesson: LESSON });
  const { controller } = await arrive(navigation);
  controller.play(40);
  navigation.home();
  navigation.setUp({ kind: 'lesson', lesson: LESSON });
  expect((await arrive(navigation)).controller.id()).toBe(controller.id());
});

test("a later release's package of a shipped lesson goes on with her match", async () => {
  function launch(lesson) {
    Object.assign(services.host, { learner: anya, locked: true, lesson });
    rememberSession(null);
    return arrive(openNavigation(services, lesson));
  }
  const { controller } = await launch({ ...LESSON, language: 'ru', minutes: 7 });
  controller.play(40);
  expect((await launch({ ...LESSON, language: 'ru' })).controller.id()).toBe(controller.id());
});

test('at a locked link on a shared tablet, a reload of the result asks who plays next', async () => {
  services.host.locked = true;
  await finishAsAnya(openNavigation(services, LESSON));
  expect((await arrive(openNavigation(services, LESSON))).screen).toBe('who');
});

test('a reload shows the result again, even after a visit to her garden', async () => {
  const navigation = openNavigation(services, LESSON);
  await finishAsAnya(navigation);
  navigation.visitGarden(anya);
  (await arrive(navigation)).onBack();
  expect((await arrive(openNavigation(services, LESSON))).controller.state().isFinished).toBe(true);
});
