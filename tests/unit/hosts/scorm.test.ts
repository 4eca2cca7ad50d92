import { readFileSync } from 'node:fs';
import * as scormAgain from 'scorm-again';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { levelsOf } from '../../../src/learning/estimates';
import { SKILLS } from '../../../src/learning/skills';
import { findLms } from '../../../src/lms/scorm/api';
import { MAX_INTERACTIONS } from '../../../src/lms/scorm/interactions';
import { openSession } from '../../../src/lms/scorm/session';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { editGarden, gardenFields } from '../../../src/progress/garden';
import { THING_IDS } from '../../../src/garden/things';
import { gradebook, strictLms } from '../../support/strict-lms.js';

const COURSE = LESSONS.map(({ id }) => id);
let seconds = 1_800_000_000;

function frameUnder(globals) {
  const top = { ...globals };
  top.parent = top;
  return { parent: { parent: top } };
}

const settled = () => new Promise(setImmediate);

function launch(version, stored = {}, course = {}, learnerName) {
  // `looksOnline` is what the page can find out, and `retry` ends its wait for the line.
  const world = { isOnline: true, looksOnline: true, still: Promise.resolve(), retry: () => undefined };
  const { record, globals } = strictLms(scormAgain, version, stored, { learnerName, isOnline: () => world.isOnline });
  const lms = findLms(version, frameUnder(globals));
  lms.initialize();
  const session = openSession(
    lms,
    { version, scores: true, lessons: ['one'], ...course },
    {
      now: () => seconds * 1000,
      whenStill: () => world.still,
      isServerReachable: async () => world.looksOnline,
      untilWorthRetrying: () => new Promise((resolve) => (world.retry = resolve)),
    },
  );

  /** Plays a lesson as the app reports it. */
  async function play(lesson, outcomes, childAt = () => session.learner) {
    const facts = { sitting: `s${seconds}`, game: 'caps-race', lesson, seconds: 60, answered: 0, firstTry: 0 };
    for (const [index, outcome] of outcomes.entries()) {
      const child = childAt(index);
      const given = outcome === 'first-try' ? [11] : [10, 11];
      const result = { kind: 'land on', skill: SKILLS[index % SKILLS.length], level: 3, numbers: [7, 4], expected: 11 };
      const attempt = {
        ...result,
        outcome,
        given,
        slips: [],
        chances: [],
        session: facts.sitting,
        index,
        child,
        at: ++seconds,
      };
      session.progress.addAttempt(attempt);
      facts.answered++;
      facts.firstTry += Number(outcome === 'first-try');
      session.report({ type: 'answer', attempt, ...facts });
      await settled();
    }
    session.progress.saveVisit({
      ...facts,
      session: facts.sitting,
      child: session.learner,
      at: ++seconds,
      completed: true,
    });
    session.report({ type: 'completed', winners: [0], ...facts });
    await settled();
  }

  return { session, record, play, world, book: () => gradebook(version, record.stored) };
}

const noise = (length, seed = 1) =>
  Array.from({ length }, () => ((seed = (seed * 48271) % 2147483647) % 36).toString(36)).join('');

describe.each(['1.2', '2004'])('SCORM %s', (version) => {
  const wrong = version === '1.2' ? 'wrong' : 'incorrect';

  test('a bare visit is committed as incomplete, with no score, and finishes once', () => {
    const { session, record, book } = launch(version);
    expect(book()).toEqual({ status: 'incomplete', score: undefined, results: [] });
    session.finish();
    session.finish();
    session.save();
    expect(record).toMatchObject({ faults: [], finishes: 1 });
  });

  test.each([
    ['Аня Иванова', 'Аня'],
    ['Иванова Аня', 'Аня'],
    ['Иванова, Анна Петровна', 'Анна'],
    ['Алина Ким', 'Алина'],
    ['Tom Smith', 'Tom'],
    ['Smith, Mary Ann', 'Mary Ann'],
  ])('a learner whom the LMS shows as %s is called %s', (shown, name) => {
    expect(launch(version, {}, {}, shown).session.progress.children()).toMatchObject([{ name }]);
  });

  test.each([
    ['she leaves', ({ session }) => session.finish()],
    ['the page tries again', ({ world }) => world.retry()],
  ])('a lesson that is finished offline arrives whole once the line is back and %s', async (_, then) => {
    const visit = launch(version);
    Object.assign(visit.world, { isOnline: false, looksOnline: false });
    await visit.play('one', ['first-try', 'hinted']);
    visit.session.save();
    Object.assign(visit.world, { isOnline: true, looksOnline: true });
    then(visit);
    await settled();
    expect(visit.book()).toEqual({ status: 'completed', score: '50', results: ['correct', wrong] });
    expect(visit.record.faults).toEqual([]);
  });

  test('the adult is told for as long as the server cannot be reached', async () => {
    const { session, play, world } = launch(version);
    world.looksOnline = false;
    await play('one', ['first-try']);
    expect(session.storage.problem.value).toBe('refused');
    world.looksOnline = true;
    world.retry();
    await settled();
    expect(session.storage.problem.value).toBeNull();
  });

  test('after a commit that is lost unnoticed, the next launch overwrites no answer and mends the grade', async () => {
    const first = launch(version, {}, { lessons: ['one', 'two'] });
    await first.play('one', ['first-try']);
    first.world.isOnline = false;
    await first.play('two', ['first-try']);
    first.world.isOnline = true;
    await first.play('two', ['hinted', 'hinted']);
    const second = launch(version, first.record.stored, { lessons: ['one', 'two'] });
    await second.play('two', ['helped']);
    expect(second.record.faults).toEqual([]);
    expect(second.book()).toMatchObject({ status: 'completed', score: '100' });
    expect(second.book().results).toEqual([...first.book().results, 'neutral']);
  });

  test('nothing is committed while something moves, and then all of it at once', async () => {
    const { play, world, record, book } = launch(version);
    let stop;
    world.still = new Promise((resolve) => (stop = resolve));
    await play('one', ['first-try', 'first-try']);
    expect(record.commits).toBe(1);
    stop();
    await settled();
    expect([record.commits, book().results.length]).toEqual([2, 2]);
  });

  test('interactions stop at their cap, and the score goes on', async () => {
    const { play, world, session, book } = launch(version);
    world.still = new Promise(() => undefined);
    await play('one', [...Array(MAX_INTERACTIONS).fill('shown'), ...Array(MAX_INTERACTIONS).fill('first-try')]);
    session.finish();
    expect(book()).toMatchObject({ score: '50', results: { length: MAX_INTERACTIONS } });
  });

  test('an answer’s time is that of the child’s own clock', async () => {
    const zone = vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(-180);
    onTestFinished(() => zone.mockRestore());
    seconds = Date.UTC(2030, 0, 1, 7) / 1000;
    const { play, record } = launch(version);
    await play('one', ['first-try']);
    expect(Object.values(record.stored)).toContain(version === '1.2' ? '10:00:01' : '2030-01-01T10:00:01');
  });

  test('each answer is an interaction and a commit, and the score is the share of first tries', async () => {
    const { play, record, book } = launch(version);
    await play('one', ['first-try', 'hinted', 'first-try', 'shown']);
    expect(book()).toEqual({ status: 'completed', score: '50', results: ['correct', wrong, 'correct', wrong] });
    expect(record).toMatchObject({ faults: [], commits: 6 });
  });

  test('a classmate’s answers count neither as interactions nor in the score', async () => {
    const { play, book } = launch(version);
    await play('one', ['first-try', 'shown'], (index) => ['learner', 'guest'][index]);
    expect(book()).toEqual({ status: 'completed', score: '100', results: ['correct'] });
  });

  test('an author can leave scores out', async () => {
    const { play, book } = launch(version, {}, { scores: false });
    await play('one', ['first-try']);
    expect(book()).toMatchObject({ status: 'completed', score: undefined });
  });

  test.each([
    ['everything', () => true],
    ['only the suspended state', (element) => element === 'cmi.suspend_data'],
    ['all but the suspended state', (element) => element !== 'cmi.suspend_data'],
  ])('a worse replay lowers nothing when the LMS gives back %s', async (_, isKept) => {
    const first = launch(version);
    await first.play('one', ['first-try', 'first-try', 'first-try', 'hinted']);
    const second = launch(
      version,
      Object.fromEntries(Object.entries(first.record.stored).filter(([key]) => isKept(key))),
    );
    await second.play('one', ['shown']);
    expect(second.book()).toMatchObject({ status: 'completed', score: '75' });
    expect(second.record.faults).toEqual([]);
  });

  test('the course is complete with its last lesson, and its score only rises on the way', async () => {
    const { play, book, record } = launch(version, {}, { lessons: ['one', 'two'] });
    await play('one', ['first-try']);
    expect(book()).toMatchObject({ status: 'incomplete', score: '50' });
    await play('two', ['first-try', 'hinted']);
    expect(book()).toMatchObject({ status: 'completed', score: '75' });
    expect(record.faults).toEqual([]);
  });

  test('the longest history fits 4,096 characters and resumes, even beside a match that does not fit', async () => {
    const first = launch(version, {}, { lessons: COURSE });
    const own = Array.from({ length: 60 }, (_, index) => noise(40, index + 1));
    for (const lesson of [...own, ...COURSE]) await first.play(lesson, ['first-try', 'first-try', 'hinted']);
    first.session.storage.set('matches/long', noise(20_000));
    first.session.storage.set('matches/short', 'kept');
    first.session.finish();
    expect(first.record.faults).toEqual([]);

    const { session, book } = launch(
      version,
      { 'cmi.suspend_data': first.record.stored['cmi.suspend_data'] },
      { lessons: COURSE },
    );
    expect(book()).toMatchObject({ status: 'completed', score: '67' });
    expect(session.progress.completedLessons(session.learner)).toEqual(expect.arrayContaining(COURSE));
    const levels = ({ progress, learner }) => levelsOf(progress.estimates(learner));
    expect(levels(session)).toEqual(levels(first.session));
    expect([session.storage.get('matches/long'), session.storage.get('matches/short')]).toEqual([null, 'kept']);
  });

  test('a finished course that is uploaded again with more lessons keeps its grade, also after poor play', async () => {
    const text = readFileSync('tests/fixtures/suspend-data-v1.txt', 'utf8').trim();
    const { play, book } = launch(version, { 'cmi.suspend_data': text }, { lessons: ['one', ...COURSE] });
    await play(COURSE[0], ['shown', 'shown', 'first-try']);
    expect(book()).toMatchObject({ status: 'completed', score: '75' });
  });

  test('a state from the first version still opens', () => {
    const text = readFileSync('tests/fixtures/suspend-data-v1.txt', 'utf8').trim();
    const { session, book } = launch(version, { 'cmi.suspend_data': text });
    expect(book()).toMatchObject({ status: 'completed', score: '75' });
    expect(session.progress.completedLessons(session.learner)).toEqual(['one']);
  });
});

describe('finding the LMS', () => {
  const API = { LMSInitialize: () => 'true' };

  test('a parent of another origin is passed over, and the opener comes after the parents', () => {
    const top = { opener: frameUnder({ API }) };
    top.parent = top;
    const foreign = {
      parent: top,
      get API() {
        throw new Error('SecurityError');
      },
    };
    expect(findLms('1.2', { parent: foreign }).initialize()).toBe(true);
  });

  test('the walk is bounded', () => {
    const endless = () => ({
      get parent() {
        return endless();
      },
    });
    expect(findLms('1.2', endless())).toBeNull();
  });

  test('an LMS whose calls throw does not stop play, and the adult is told that nothing is kept', () => {
    const broken = new Proxy({}, { get: () => () => JSON.parse('{') });
    const session = openSession(
      findLms('1.2', frameUnder({ API: broken })),
      {
        version: '1.2',
        scores: true,
        lessons: [],
      },
      { now: Date.now },
    );
    expect(session.storage.problem.value).toBe('refused');
  });
});

test('a full garden is as she left it at the next launch', () => {
  const { session, record } = launch('1.2');
  const fields = Object.fromEntries(THING_IDS.map((id, n) => [`thing:${id}`, [n * 3, 97 - n]]));
  for (const [field, place] of Object.entries(fields)) {
    seconds += 7;
    editGarden(session.progress, session.learner, { [field]: place });
  }
  session.finish();
  const { progress, learner } = launch('1.2', record.stored).session;
  expect(gardenFields(progress, learner)).toEqual(fields);
});
