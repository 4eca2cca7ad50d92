import { activityTraits, suits } from '../activities/menu';
import { GAMES } from '../games/catalogue';
import { servesLevel } from '../learning/kinds';
import { SKILLS, type Skill } from '../learning/skills';
import type { Lesson } from './lesson';

/** The skills that a lesson of this game and activity can be about at its level. */
export function skillsTaught({ game, level, activity }: Pick<Lesson, 'game' | 'level' | 'activity'>): Skill[] {
  const kinds = [
    ...GAMES[game].frequentKinds.filter((kind) => servesLevel(kind, level)),
    ...(activity ? activityTraits(activity.id).forms.filter((form) => suits(form, level)) : []),
  ];
  return SKILLS.filter((skill) => kinds.some((kind) => kind.skill === skill));
}
