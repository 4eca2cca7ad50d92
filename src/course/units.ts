import type { Level } from '../learning/skills';
import type { LessonEntry } from './lesson';

/** One idea, one place on the map, and one story. Its name is `app:say.unit.<id>`, and its other words are in `course`. */
export interface Unit {
  readonly id: string;
  readonly level: Level;
}

const unitsAt = (level: Level, ...ids: string[]): Unit[] => ids.map((id) => ({ id, level }));

export const UNITS: readonly Unit[] = [
  ...unitsAt(1, 'meadow', 'pond'),
  ...unitsAt(2, 'forest', 'orchard'),
  ...unitsAt(3, 'castle', 'cave'),
  ...unitsAt(4, 'fair', 'sky'),
  ...unitsAt(5, 'sea', 'snow'),
  ...unitsAt(6, 'desert', 'hut'),
];

/** A lesson that names none of the units joins the last of its level. */
export const unitOf = ({ unit, level }: LessonEntry): Unit | undefined =>
  UNITS.find(({ id }) => id === unit) ?? UNITS.filter((each) => each.level === level).pop();

export const lessonsIn = <L extends LessonEntry>(unit: Unit, lessons: readonly L[]): L[] =>
  lessons.filter((lesson) => unitOf(lesson) === unit);
