import { signal } from '@preact/signals';
import type { Attempt } from '../../learning/attempt';
import { givenNameIn } from '../../roster/names';
import { memoryStorage, type KeyValue, type StorageProblem } from '../../storage/key-value';
import { FINISHED, GARDEN } from '../../progress/kinds/garden';
import { learnerState, restoreLearner } from '../../progress/learner-state';
import { openProgress } from '../../storage/open-progress';
import { addLearner, MATCHES, type Recorder } from '../recorder';
import type { ScormVersion } from '../package-settings';
import type { Lms } from './api';
import { DIALECTS, type Values } from './dialects';
import { afterAnswer, afterSession, type Grade } from './grade';
import { openInteractions } from './interactions';
import { readSuspended, writeSuspended } from './suspend-data';

export interface Course {
  readonly version: ScormVersion;
  readonly scores: boolean;
  readonly lessons: readonly string[];
}

export interface Surroundings {
  readonly now: () => number;
  readonly whenStill: () => Promise<void>;
  readonly isServerReachable: () => Promise<boolean>;
  readonly untilWorthRetrying: () => Promise<void>;
}

export interface ScormSession extends Recorder {
  /** Commits the learner's state at once, as when the tab is hidden and may never come back. */
  save(): void;
  finish(): void;
}

/** `lms` has been initialized. The browser's storage is left alone: an LMS wipes it, or leaves it to the next pupil. */
export function openSession(lms: Lms, course: Course, { now, ...page }: Surroundings): ScormSession {
  const dialect = DIALECTS[course.version];
  const suspended = readSuspended(lms.get('cmi.suspend_data'));
  const began = now();
  let { counter } = suspended;
  let grade = atLeast(suspended, lms.get(dialect.status), lms.get(dialect.rawScore));
  let finished = false;

  const problem = signal<StorageProblem | null>(null);
  const storage: KeyValue = { ...memoryStorage(), problem };
  for (const [key, value] of suspended.extras) storage.set(key, value);
  const progress = openProgress(storage, now);
  const learner = addLearner(progress, givenNameIn(lms.get(dialect.learnerName)).slice(0, 40));
  restoreLearner(progress, learner, suspended.learner);

  const interactions = openInteractions(lms, dialect, suspended.interactions);
  const unsent: Attempt[] = [];
  let isSendDue = false;

  const setAll = (values: Values) => values.forEach(([element, value]) => lms.set(element, value));

  function extras() {
    const keys = [
      ...storage
        .keys()
        .filter((key) => key.startsWith(MATCHES))
        .reverse(),
      'preferences',
      ...[FINISHED, GARDEN].flatMap(({ kind }) => progress.records.keys(kind, learner)),
    ];
    return keys.flatMap((key): [string, string][] => {
      const value = storage.get(key);
      return value === null ? [] : [[key, value]];
    });
  }

  function save() {
    if (finished) return;
    const state = { ...grade, counter: ++counter, learner: learnerState(progress, learner), extras: extras() };
    const kept = lms.set(
      'cmi.suspend_data',
      writeSuspended({ ...state, version: 1, interactions: interactions.used() }),
    );
    // Left unset, Moodle's 2004 player drops the state.
    setAll([[dialect.exit, 'suspend'], ...dialect.time((now() - began) / 1000)]);
    problem.value = lms.commit() && kept ? null : 'refused';
  }

  /** Moodle's 1.2 player sends each of these values once, whether or not it arrives. */
  function send() {
    if (finished) return;
    for (const attempt of unsent.splice(0)) interactions.add(attempt);
    // Left unset, Moodle marks a bare visit as completed.
    lms.set(dialect.status, grade.completed ? 'completed' : 'incomplete');
    if (course.scores && grade.score !== null) setAll(dialect.score(grade.score));
    save();
  }

  /** A commit holds the page until the server answers, so it also waits until nothing moves. */
  async function sendWhenSafe() {
    isSendDue = true;
    await page.whenStill();
    while (!finished && !(await page.isServerReachable())) {
      problem.value = 'refused';
      await page.untilWorthRetrying();
      await page.whenStill();
    }
    isSendDue = false;
    send();
  }

  send();
  return {
    storage,
    progress,
    learner,
    save,
    report(report) {
      if (finished || report.type === 'ready' || report.type === 'progress') return;
      const { sitting, lesson } = report;
      if (report.type === 'completed') {
        grade = afterSession(grade, sitting, course.lessons, progress.completedLessons(learner));
      } else if (report.attempt.child === learner) {
        unsent.push(report.attempt);
        if (lesson !== null && course.lessons.includes(lesson)) grade = afterAnswer(grade, lesson, report.attempt);
      }
      if (!isSendDue) void sendWhenSafe();
    },
    finish() {
      if (finished) return;
      send();
      finished = true;
      lms.finish();
      problem.value = 'refused';
    },
  };
}

/** What the gradebook already holds is a floor too, should the suspended state have been lost. */
function atLeast({ completed, score, lessons }: Grade, status: string, rawScore: string): Grade {
  const held = Math.min(100, Number(rawScore));
  return {
    lessons,
    completed: completed || status === 'completed' || status === 'passed',
    score: held > (score ?? 0) ? held : score,
  };
}
