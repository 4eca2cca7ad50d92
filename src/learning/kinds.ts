import { at, range, unique } from '../core/lists';
import type { Prompt, PromptSettings } from './prompt';
import { canBeAsked, fitFor, promptsOf, type Fit, type PromptSpec } from './prompt-spec';
import { LEVELS, type Level } from './skills';

/** A kind of prompt. `level` is the lowest at which it is asked. */
export interface Kind extends Pick<Prompt, 'kind' | 'skill' | 'level'> {
  /** The highest level, for a kind that grows with the child. */
  readonly upTo?: Level;
  /** A lesson that names it asks it from this lower level too, with the numbers and the help of the child's own. */
  readonly easiest?: Level;
}

/** A kind, with how it is made: from a move in a game, or from nothing but chance. Null where it makes no sense. */
export interface PromptKind<Source> extends Kind {
  make(source: Source, fit: Fit): PromptSpec | null;
}

/** Whether a lesson at `level` may ask it: a kind of one level also serves the next. */
export const servesLevel = (kind: Kind, level: Level): boolean =>
  level >= (kind.easiest ?? kind.level) && level <= (kind.upTo ?? kind.level + 1);

/** Empty when the kind does not suit the source, or its numbers are beyond her. */
export function makePrompts<Source>(kind: PromptKind<Source>, source: Source, settings: PromptSettings): Prompt[] {
  const fit = fitFor(kind, settings);
  const spec = kind.make(source, fit);
  return spec && canBeAsked(spec, fit) ? promptsOf(kind, spec, fit) : [];
}

export const isInReach = ({ kind, skill, level, easiest = level }: Kind, { levels, kinds }: PromptSettings): boolean =>
  levels[skill] >= (kinds.includes(kind) ? easiest : level);

/** How many levels below her own a prompt may be, to keep her on the lesson's skill. */
const EASIEST_FOR_A_LESSON = 2;

/** Of the kinds within her reach that suit: those that the lesson asks for, then those nearest her level, each in its turn. */
export function choosePrompts<Source>(
  kinds: readonly PromptKind<Source>[],
  source: Source,
  settings: PromptSettings,
): Prompt[] {
  const ease = ({ skill, level }: Kind) => settings.levels[skill] - level;
  const isOfLesson = (kind: Kind) => settings.skills.includes(kind.skill) && ease(kind) <= EASIEST_FOR_A_LESSON;
  const tier = (kind: Kind) => (settings.kinds.includes(kind.kind) ? 0 : isOfLesson(kind) ? 1 : 2);
  const rank = (kind: Kind) => tier(kind) * LEVELS.length + Math.max(0, ease(kind));
  const inReach = kinds.filter((kind) => isInReach(kind, settings));

  for (const best of unique(inReach.map(rank)).sort((a, b) => a - b)) {
    const equals = inReach.filter((kind) => rank(kind) === best);
    for (const step of range(0, equals.length - 1)) {
      const prompts = makePrompts(at(equals, (settings.asked + step) % equals.length), source, settings);
      if (prompts.length > 0) return prompts;
    }
  }
  return [];
}
