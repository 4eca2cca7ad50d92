import { levelsOf, overallLevel, type Estimates } from './estimates';
import type { PromptSettings, PromptTrigger } from './prompt';
import { bySkill, type Level, type Skill } from './skills';

/** What the tutor knows of the child who is about to be asked. */
export interface Pupil {
  readonly estimates: Estimates;
  readonly pinned: Level | null;
  /** In this session: the prompts that she has had, and the chances in a row that were asked or let pass. */
  readonly asked: number;
  readonly askedInARow: number;
  readonly passedInARow: number;
  /** Her prompts, by skill. */
  readonly skills: Readonly<Record<string, number>>;
}

export interface LessonAim {
  readonly level: Level;
  readonly skills: readonly Skill[];
  readonly kinds: readonly string[];
  /** Until a child has had this many prompts of its own skill, up to two more matches are played; afterwards her prompts thin out. */
  readonly leastPrompts?: number;
}

/** In free play the prompts thin out as a session goes on: after `from` of them, `ask` in a row, then `pass` go by. */
const SPARSE = { ask: 1, pass: 2 };
const PACES = [
  { from: 40, ...SPARSE },
  { from: 9, ask: 1, pass: 1 },
  { from: 3, ask: 2, pass: 1 },
];

/** A child one level from her lesson works at its level, but every third prompt is at her own. */
const OWN_LEVEL_EVERY = 3;

/** A skill that is `due`, and that only a game can ask, may take one prompt in this many until it has been asked. */
const REVIEW_EVERY = 2;

export function hasHadEnough(pupil: Pupil, { skills: [own], leastPrompts }: LessonAim): boolean {
  return leastPrompts !== undefined && (own ? (pupil.skills[own] ?? 0) : pupil.asked) >= leastPrompts;
}

/** Null lets the chance pass, so that it stays a game. A lesson lets none pass until she has had its `leastPrompts`. */
export function settingsFor(
  trigger: PromptTrigger,
  pupil: Pupil,
  aim: LessonAim | null,
  due?: { readonly skill: Skill; readonly level: Level },
): PromptSettings | null {
  const { pinned, estimates, asked } = pupil;
  const levels = pinned ? bySkill(() => pinned) : levelsOf(estimates);
  const pace = aim ? hasHadEnough(pupil, aim) && SPARSE : PACES.find(({ from }) => asked >= from);
  // In a short race a cap comes in on every other move, which is no reason to ask in a lesson.
  const isWanted = trigger.essential && !aim;
  if (pace && !isWanted && !trigger.isClosing && !isDue(pupil, pace)) return null;
  if (!aim) return { levels, skills: [], kinds: [], asked };

  if (due && !pinned && !trigger.isClosing && asked % REVIEW_EVERY === 0)
    return { levels: bySkill(() => due.level), skills: [due.skill], kinds: [], asked };

  const { skills, kinds } = aim;
  const own = pinned ?? overallLevel(estimates, skills);
  const distance = Math.abs(own - aim.level);
  // Level 1 has none of the later skills, so a turn there would leave the lesson altogether.
  const isOwnTurn = pinned !== null || (own > 1 && asked % OWN_LEVEL_EVERY === OWN_LEVEL_EVERY - 1);
  const joinsLesson = distance === 0 || (distance === 1 && !isOwnTurn);
  if (joinsLesson) return { levels: bySkill(() => aim.level), skills, kinds, asked };
  // Below the lesson she keeps its kinds, in whatever easier form they have. Above it she has outgrown them.
  return { levels: distance === 1 ? bySkill(() => own) : levels, skills, kinds: own < aim.level ? kinds : [], asked };
}

function isDue({ askedInARow, passedInARow }: Pupil, pace: typeof SPARSE): boolean {
  return passedInARow > 0 ? passedInARow >= pace.pass : askedInARow < pace.ask;
}
