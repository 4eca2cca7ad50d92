import { signal } from '@preact/signals';
import {
  ACTIVITIES,
  activityOf,
  activityTraits,
  AIDS,
  formTraits,
  levelIn,
  type ActivityId,
} from '../../activities/menu';
import { takes } from '../../activities/form';
import { formOf } from '../../activities/registry';
import { at } from '../../core/lists';
import { seededRng } from '../../core/rng';
import type { Lesson } from '../../course/lesson';
import { MENU } from '../../games/menu';
import type { GameId, RuleSet } from '../../games/options';
import type { Level } from '../../learning/skills';
import type { Subject } from '../../room/room-plan';

export const KINDS = ['lesson', 'activity', 'problem', 'aid', 'game'] as const;

export interface Choices {
  readonly kind: (typeof KINDS)[number];
  readonly lesson: string;
  readonly activity: ActivityId;
  /** Null for all of the activity's. */
  readonly form: string | null;
  /** Null until she changes those that are suggested. */
  readonly numbers: readonly number[] | null;
  readonly aid: string;
  readonly game: GameId;
  readonly rules: RuleSet;
  readonly level: Level | null;
  readonly teams: number;
  readonly isCalling: boolean;
  /** Everyone answers on a class's tablets, so nobody is called up. */
  readonly isForAll: boolean;
  /** Null for what suits the group's age. */
  readonly minutes: number | null;
}

/** They outlast the screen, so that after one problem she need only change its numbers. */
export const choices = signal<Choices>({
  kind: 'activity',
  lesson: '',
  activity: at(ACTIVITIES, 0).id,
  form: null,
  numbers: null,
  aid: at(AIDS, 0),
  game: at(MENU, 0),
  rules: 'mini',
  level: null,
  teams: 2,
  isCalling: true,
  isForAll: false,
  minutes: null,
});

export const choose = (changes: Partial<Choices>): void => void (choices.value = { ...choices.value, ...changes });

export const lessonOf = ({ lesson }: Choices, lessons: readonly Lesson[]): Lesson =>
  lessons.find(({ id }) => id === lesson) ?? at(lessons, 0);

/** Her own numbers are of one level, whoever is called, and the answer is recorded at that level. */
export function problemOf({ activity, form: wanted, numbers: own, level: chosen }: Choices, groupLevel: Level) {
  const form = wanted ?? at(activityTraits(activity).forms, 0).kind;
  const level = levelIn(formTraits(form), chosen ?? groupLevel);
  const numbers = own ?? formOf(form).draw(level, seededRng(level));
  return { form, level, numbers, isSound: takes(formOf(form), numbers) };
}

export function subjectOf(chosen: Choices, lessons: readonly Lesson[], groupLevel: Level): Subject {
  const { activity, form, aid, game, rules } = chosen;
  switch (chosen.kind) {
    case 'lesson':
      return { kind: 'lesson', lesson: lessonOf(chosen, lessons) };
    case 'game':
      return { kind: 'game', game, rules };
    case 'activity':
      return { kind: 'tasks', activity, forms: form ? [form] : [] };
    case 'aid':
      return { kind: 'tasks', activity: activityOf(aid).id, forms: [aid], numbers: [] };
    case 'problem': {
      const problem = problemOf(chosen, groupLevel);
      return { kind: 'tasks', activity, forms: [problem.form], numbers: problem.numbers };
    }
  }
}

/** Tasks are one team's. A lesson's prepared positions are for its own number of players. */
export function teamCount(chosen: Choices, lessons: readonly Lesson[]): number {
  if (chosen.kind !== 'lesson') return chosen.kind === 'game' ? chosen.teams : 1;
  const { activityOnly, players } = lessonOf(chosen, lessons);
  return activityOnly ? 1 : players.length;
}
