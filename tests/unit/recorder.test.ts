import { beforeEach, expect, test, vi } from 'vitest';
import { openRecorder } from '../../src/app/play/recorder';
import { openSaved } from '../../src/app/play/start';
import { tabMemory } from '../../src/browser/history';
import { LESSONS } from '../../src/files/shipped-lessons';
import { checkYears } from '../../src/progress/checks';
import { lessonPlan } from '../../src/session/lesson-plan';
import { activityPlan } from '../../src/session/plan';
import { startSession } from '../../src/session/segments';
import { answerCount } from '../../src/session/summary';
import { adoptGuestPlay, keepGuestPlay } from '../../src/storage/guest-play';
import { memoryStorage } from '../../src/storage/key-value';
import { openProgress } from '../../src/storage/open-progress';
import { epochSeconds, readMatch, savedMatches } from '../../src/storage/saved-matches';
import { adult, BOT, CHILD, screenOf, tapThrough } from './support/sessions';

const LESSON = LESSONS.find(({ id }) => id === 'race-sums');
const LABEL = { id: 'one', link: '', startedAt: 0 };

let services, reports, anya;

beforeEach(() => {
  vi.stubGlobal('history', { state: null, replaceState: () => undefined });
  vi.stubGlobal('location', { href: '' });
  reports = [];
  services = {
    progress: openProgress(memoryStorage()),
    host: { matches: memoryStorage(), report: (report) => reports.push(report) },
  };
  anya = services.progress.addChild({ avatar: 'cat', name: 'Anya' });
});

const lessonOf = (...players) => startSession(lessonPlan(LESSON, players, 1));
const hers = () => ({ ...CHILD, children: [anya.id] });
const saved = () => openSaved(savedMatches(services.host.matches)[0]).session;
const storedAnswers = () => services.progress.history(anya.id).attempts;

/** Plays and records until the session holds `answers`, or to its end. */
function play(session, answers = Infinity) {
  const recorder = openRecorder(services, LABEL, session);
  const steps = tapThrough(session, 1, ({ state }) => answerCount(state) >= answers);
  for (const { state, events } of steps) recorder.record(state, events);
  return steps.at(-1).state;
}

test('when a match resumes from further back than its answers, no later answer is taken for a repeat', () => {
  play(lessonOf(hers(), BOT), 1);
  const stale = services.host.matches.get('match:one');
  play(saved(), 3);
  services.host.matches.set('match:one', stale);
  play(saved(), 5);
  expect(storedAnswers()).toHaveLength(7);
  expect(new Set(reports.flatMap(({ attempt }) => attempt?.index ?? [])).size).toBe(7);
});

test('a child whose seat a bot has taken is still offered the match', () => {
  play(adult(play(lessonOf(hers(), CHILD), 1), { type: 'hand-to-bot', seat: 0, avatar: 'robot' }), 0);
  expect(savedMatches(services.host.matches)[0].children).toEqual([anya.id]);
});

test('a reload of the result shows it again, and tells the host nothing more', () => {
  const finished = play(lessonOf(hers(), BOT));
  const told = reports.length;
  const { session } = openSaved(readMatch(tabMemory().finished));
  openRecorder(services, LABEL, session).record(session, []);
  expect(screenOf(session).result).toEqual(screenOf(finished).result);
  expect([reports.length, savedMatches(services.host.matches)]).toEqual([told, []]);
});

test("a guest's answers and sticker follow her to the picture that she picks, once", () => {
  const finished = play(lessonOf(CHILD, BOT));
  adoptGuestPlay(services.host.matches, services.progress, anya);
  expect(storedAnswers()).toHaveLength(answerCount(finished));
  expect(services.progress.completedLessons(anya.id)).toEqual([LESSON.id]);

  const ben = services.progress.addChild({ avatar: 'dog' });
  adoptGuestPlay(services.host.matches, services.progress, ben);
  expect(services.progress.history(ben.id).attempts).toEqual([]);
});

test("so does a guest's check, which places her", () => {
  play(startSession(activityPlan({ activity: 'check' }, [CHILD], 1)));
  adoptGuestPlay(services.host.matches, services.progress, anya);
  expect(checkYears(services.progress, anya.id)).toHaveLength(1);
  expect(services.progress.history(anya.id).baselines).toHaveLength(1);
});

test("so does a guest's unfinished match", () => {
  play(lessonOf(CHILD, BOT), 2);
  adoptGuestPlay(services.host.matches, services.progress, anya);
  play(saved(), 3);
  expect(screenOf(saved()).players).toContainEqual(expect.objectContaining({ name: 'Anya', avatar: 'cat' }));
  expect(storedAnswers()).toHaveLength(3);
});

test("an earlier guest's play is not kept alive by those who come after her", () => {
  const { matches } = services.host;
  for (const session of ['first', 'second', 'third']) {
    vi.setSystemTime(Date.now() + 50 * 60_000);
    const visit = { session, at: epochSeconds(), seconds: 60, game: 'caps-race', lesson: session, completed: true };
    keepGuestPlay(matches, visit, []);
  }
  adoptGuestPlay(matches, services.progress, anya);
  vi.useRealTimers();
  expect([...services.progress.completedLessons(anya.id)].sort()).toEqual(['second', 'third']);
});
