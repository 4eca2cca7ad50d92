import { readFileSync } from 'node:fs';
import * as scormAgain from 'scorm-again';
import { describe, expect, test } from 'vitest';
import { levelsOf } from '../../../src/learning/estimates';
import { SKILLS } from '../../../src/learning/skills';
import { findLms } from '../../../src/lms/scorm/api';
import { openSession } from '../../../src/lms/scorm/session';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { gradebook, strictLms } from '../../support/strict-lms.js';

const COURSE = LESSONS.map(({ id }) => id);
let seconds = 1_800_000_000;

function frameUnder(globals) {
  const top = { ...globals };
  top.parent = top;
  return { parent: { parent: top } };
}

function launch(version, stored = {}, course = {}) {
  const { record, globals } = strictLms(scormAgain, version, stored);
  const lms = findLms(version, frameUnder(globals));
  lms.initialize();
  const session = openSession(lms, { version, scores: true, lessons: ['one'], ...course }, () => seconds * 1000);

  /** Plays a lesson as the app reports it. */
  function play(lesson, outcomes, childAt = () => session.learner) {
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
    }
    session.progress.saveVisit({
      ...facts,
      session: facts.sitting,
      child: session.learner,
      at: ++seconds,
      completed: true,
    });
    session.report({ type: 'completed', winners: [0], ...facts });
  }

  return { session, record, play, book: () => gradebook(version, record.stored) };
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

  test('the learner is called by the given name that the LMS has', () => {
    expect(launch(version).session.progress.children()).toMatchObject([{ name: 'Аня' }]);
  });

  test('each answer is an interaction and a commit, and the score is the share of first tries', () => {
    const { play, record, book } = launch(version);
    play('one', ['first-try', 'hinted', 'first-try', 'shown']);
    expect(book()).toEqual({ status: 'completed', score: '50', results: ['correct', wrong, 'correct', wrong] });
    expect(record).toMatchObject({ faults: [], commits: 6 });
  });

  test('a classmate’s answers count neither as interactions nor in the score', () => {
    const { play, book } = launch(version);
    play('one', ['first-try', 'shown'], (index) => ['learner', 'guest'][index]);
    expect(book()).toEqual({ status: 'completed', score: '100', results: ['correct'] });
  });

  test('an author can leave scores out', () => {
    const { play, book } = launch(version, {}, { scores: false });
    play('one', ['first-try']);
    expect(book()).toMatchObject({ status: 'completed', score: undefined });
  });

  test.each([
    ['everything', () => true],
    ['only the suspended state', (element) => element === 'cmi.suspend_data'],
    ['all but the suspended state', (element) => element !== 'cmi.suspend_data'],
  ])('a worse replay lowers nothing when the LMS gives back %s', (_, isKept) => {
    const first = launch(version);
    first.play('one', ['first-try', 'first-try', 'first-try', 'hinted']);
    const second = launch(
      version,
      Object.fromEntries(Object.entries(first.record.stored).filter(([key]) => isKept(key))),
    );
    second.play('one', ['shown']);
    expect(second.book()).toMatchObject({ status: 'completed', score: '75' });
    expect(second.record.faults).toEqual([]);
  });

  test('the course is complete with its last lesson, and its score only rises on the way', () => {
    const { play, book, record } = launch(version, {}, { lessons: ['one', 'two'] });
    play('one', ['first-try']);
    expect(book()).toMatchObject({ status: 'incomplete', score: '50' });
    play('two', ['first-try', 'hinted']);
    expect(book()).toMatchObject({ status: 'completed', score: '75' });
    expect(record.faults).toEqual([]);
  });

  test('the longest history fits 4,096 characters and resumes, even beside a match that does not fit', () => {
    const first = launch(version, {}, { lessons: COURSE });
    const own = Array.from({ length: 60 }, (_, index) => noise(40, index + 1));
    for (const lesson of [...own, ...COURSE]) first.play(lesson, ['first-try', 'first-try', 'hinted']);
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
    const session = openSession(findLms('1.2', frameUnder({ API: broken })), {
      version: '1.2',
      scores: true,
      lessons: [],
    });
    expect(session.storage.problem.value).toBe('refused');
  });
});
