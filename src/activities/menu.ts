import { LEVELS, type Level } from '../learning/skills';
import * as listed from './list';
import type { ActivityTraits, FormTraits } from './traits';

export type ActivityId = (typeof listed)[keyof typeof listed]['id'];

export const ACTIVITIES: readonly ActivityTraits<ActivityId>[] = Object.values(listed).sort(
  (a, b) => a.order - b.order,
);

export const ACTIVITY_IDS: readonly ActivityId[] = ACTIVITIES.map(({ id }) => id);

export const FORMS: readonly FormTraits[] = ACTIVITIES.flatMap(({ forms }) => forms);

export const AIDS: readonly string[] = ACTIVITIES.flatMap(({ aids = [] }) => aids);

function found<T>(item: T | undefined, name: string): T {
  if (item === undefined) throw new RangeError(`There is no activity or form ${name}`);
  return item;
}

export const activityTraits = (id: ActivityId): ActivityTraits<ActivityId> =>
  found(
    ACTIVITIES.find((activity) => activity.id === id),
    id,
  );

/** The activity of a form, or of an aid. */
export const activityOf = (form: string): ActivityTraits<ActivityId> =>
  found(
    ACTIVITIES.find(({ forms, aids }) => forms.some(({ kind }) => kind === form) || aids?.includes(form)),
    form,
  );

export const formTraits = (form: string): FormTraits =>
  found(
    FORMS.find(({ kind }) => kind === form),
    form,
  );

export const suits = ({ level, upTo }: FormTraits, wanted: Level): boolean => level <= wanted && wanted <= upTo;

/** The nearest level that a form has. */
export const levelIn = ({ level, upTo }: FormTraits, wanted: Level): Level =>
  wanted < level ? level : wanted > upTo ? upTo : wanted;

export const standardsOf = ({ standards }: FormTraits, level: Level): readonly string[] =>
  LEVELS.filter((each) => each <= level).reduce<readonly string[]>((asked, each) => standards[each] ?? asked, []);
