import { GAMES } from '../games/catalogue';

import { servesLevel } from '../learning/kinds';
import type { Texts } from '../learning/message';

import type { Lesson, LessonActivity } from './lesson';
import { diceFlaw } from './lesson-problems';
import { skillsTaught } from './skills-taught';

/** What the lesson form can change. The rest follows from these. */
export type Changes = Partial<
  Omit<Lesson, 'version' | 'id' | 'kinds' | 'curriculum' | 'example' | 'positions' | 'activity'> & {
    /** Null takes it away. */
    activity: LessonActivity | null;
  }
>;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const written = (texts: Texts): Texts => Object.fromEntries(Object.entries(texts).filter(([, text]) => text.trim()));

/** Whether the two would teach the same thing in the same way, whoever plays them and in whatever language. */
export const isSameTeaching = (a: Lesson, b: Lesson): boolean =>
  a.game === b.game &&
  a.level === b.level &&
  isSame(a.skills, b.skills) &&
  a.activity?.id === b.activity?.id &&
  isSame(a.activity?.forms, b.activity?.forms);

/** The fields of version 2 are there only while they say something, so that an older release opens a lesson without them. */
function withTasks(lesson: Omit<Lesson, 'activity'> & Pick<Changes, 'activity'>): Lesson {
  const { activity, activityOnly, review } = lesson;
  const unsaid = [!activity && 'activity', !(activity && activityOnly) && 'activityOnly', !review && 'review'];
  const fields = Object.entries({ ...lesson, ...((activity ?? review) ? { version: 2 } : {}) });
  return Object.fromEntries(fields.filter(([field]) => !unsaid.includes(field))) as unknown as Lesson;
}

/**
 * A playable lesson: whatever in `base` no longer fits is left out. Since `base` itself is kept, taking a change back
 * restores it all.
 */
export function revised(base: Lesson, changes: Changes): Lesson {
  const isNewGame = changes.game !== undefined && changes.game !== base.game;
  const suited = isNewGame ? GAMES[changes.game].traits.optionsAt?.(changes.level ?? base.level) : {};
  const wanted = withTasks({ ...base, ...suited, ...changes });
  const { game, level } = wanted;
  const { positions, kinds, traits } = GAMES[game];
  const fits = (position: unknown) => game === base.game && positions.flaw(position, wanted) === null;
  const lesson = {
    ...wanted,
    title: written(wanted.title),
    goal: written(wanted.goal),
    adultSays: written(wanted.adultSays),
    followUp: written(wanted.followUp),
    rollOff: wanted.rollOff && traits.options.includes('rollOff'),
    example: base.example && fits(base.example.position) && !diceFlaw(wanted, base.example) ? base.example : null,
    positions: base.positions.every(fits) ? base.positions : [],
  };
  // A round or two is enough to finish a prepared endgame, but would cut a whole match short.
  const rounds = lesson.positions.length < base.positions.length && !('rounds' in changes) ? null : wanted.rounds;
  if (isSameTeaching(base, wanted)) return { ...lesson, rounds };

  const skills = wanted.skills.filter((skill) => skillsTaught(wanted).includes(skill));
  const keepsKinds = level === base.level && isSame(skills, base.skills);
  const stillAsked = kinds.filter((kind) => keepsKinds && servesLevel(kind, level)).map(({ kind }) => kind);
  return { ...lesson, rounds, skills, kinds: base.kinds.filter((kind) => stillAsked.includes(kind)), curriculum: [] };
}
