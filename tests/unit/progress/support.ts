import { DAY, TERM_START } from '../../../scripts/bench/school-year';
import type { Attempt } from '../../../src/learning/attempt';
import type { Visit } from '../../../src/learning/progress';
import { memoryStorage } from '../../../src/platform/key-value';
import { openProgress } from '../../../src/platform/progress/store';

export { DAY, TERM_START };

export const attempt = (child: string, index: number, changes: Partial<Attempt> = {}): Attempt => ({
  sitting: 'sitting001',
  index,
  child,
  at: TERM_START + 15 * index,
  kind: 'landing',
  skill: 'count-on',
  level: 4,
  numbers: [7, 3],
  outcome: 'first-try',
  expected: 10,
  given: [10],
  slips: [],
  chances: ['counted-start', 'overshot'],
  ...changes,
});

export const visit = (child: string, changes: Partial<Visit> = {}): Visit => ({
  sitting: 'sitting001',
  child,
  at: TERM_START,
  seconds: 300,
  game: 'caps-race',
  lesson: null,
  completed: true,
  ...changes,
});

export const device = (storage = memoryStorage()) => openProgress(storage, () => (TERM_START + 400 * DAY) * 1000);

export const contents = (storage) => Object.fromEntries(storage.keys().map((key) => [key, storage.get(key)]));
