import { signal } from '@preact/signals';
import type { Attempt } from '../../learning/attempt';
import { memoryStorage, type KeyValue, type StorageProblem } from '../../storage/key-value';
import { learnerState, restoreLearner } from '../../progress/learner-state';
import { openProgress } from '../../storage/open-progress';
import { addLearner, MATCHES, type Keeper } from '../keeper';
import type { ScormVersion } from '../package-settings';
import type { Lms } from './api';
import { DIALECTS, type Values } from './dialects';
import { afterAnswer, afterSitting, type Grade } from './grade';
import { readSuspended, writeSuspended } from './suspend-data';

export interface Course {
  readonly version: ScormVersion;
  readonly scores: boolean;
  readonly lessons: readonly string[];
}

export interface ScormSession extends Keeper {
  /** Hands everything to the LMS, as when the tab is hidden and may never come back. */
  save(): void;
  finish(): void;
}

/** `lms` has been initialized. The browser's storage is left alone: an LMS wipes it, or leaves it to the next pupil. */
export function openSession(lms: Lms, course: Course, now: () => number = () => Date.now()): ScormSession {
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
  const learner = addLearner(progress, givenName(lms.get(dialect.learnerName)));
  restoreLearner(progress, learner, suspended.learner);

  const setAll = (values: Values, under = '') => values.map(([element, value]) => lms.set(under + element, value));

  function extras() {
    const keys = [
      ...storage
        .keys()
        .filter((key) => key.startsWith(MATCHES))
        .reverse(),
      'preferences',
    ];
    return keys.flatMap((key): [string, string][] => {
      const value = storage.get(key);
      return value === null ? [] : [[key, value]];
    });
  }

  function save() {
    if (finished) return;
    const state = { ...grade, version: 1, counter: ++counter, learner: learnerState(progress, learner) } as const;
    const kept = lms.set('cmi.suspend_data', writeSuspended({ ...state, extras: extras() }));
    setAll([
      // Left unset, Moodle marks a bare visit as completed, and its 2004 player drops the state.
      [dialect.status, grade.completed ? 'completed' : 'incomplete'],
      [dialect.exit, 'suspend'],
      ...(course.scores && grade.score !== null ? dialect.score(grade.score) : []),
      ...dialect.time((now() - began) / 1000),
    ]);
    problem.value = lms.commit() && kept ? null : 'refused';
  }

  // The count persists between launches.
  let interactions = Number(lms.get('cmi.interactions._count')) || 0;
  function addInteraction(attempt: Attempt) {
    const [accepted] = setAll(dialect.interaction(attempt), `cmi.interactions.${interactions}.`);
    if (accepted) interactions++;
  }

  save();
  return {
    storage,
    progress,
    learner,
    save,
    report(report) {
      if (finished || report.type === 'ready' || report.type === 'progress') return;
      const { sitting, lesson } = report;
      if (report.type === 'completed') {
        grade = afterSitting(grade, sitting, course.lessons, progress.completedLessons(learner));
      } else if (report.attempt.child === learner) {
        addInteraction(report.attempt);
        if (lesson !== null && course.lessons.includes(lesson)) grade = afterAnswer(grade, lesson, report.attempt);
      }
      save();
    },
    finish() {
      if (finished) return;
      save();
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

/** An LMS gives "Last, First". */
const givenName = (name: string) => name.replace(/^.*,/, '').trim().slice(0, 40);
