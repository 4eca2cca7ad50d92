import { at, range, unique } from '../core/lists';
import type { PromptSettings, Prompt } from './prompt';
import { LEVELS, type Level } from './skills';

/** A kind of prompt. `level` is the lowest at which it is asked. */
export interface Kind extends Pick<Prompt, 'kind' | 'skill' | 'level'> {
  /** The highest level, for a kind that grows with the child. */
  readonly upTo?: Level;
}

/** Whether a lesson at `level` may ask it: a kind of one level also serves the next. */
export const servesLevel = (kind: Kind, level: Level): boolean =>
  level >= kind.level && level <= (kind.upTo ?? kind.level + 1);

/** The largest number that a prompt may be about, at each level. */
export const LARGEST_NUMBER: Readonly<Record<Level, number>> = { 1: 6, 2: 10, 3: 10, 4: 20, 5: 20, 6: 80 };

/** How many levels below her own a prompt may be, to keep her on the lesson's skill. */
const EASIEST_FOR_A_LESSON = 2;

/**
 * Of the kinds within her reach that suit the position: those that the lesson asks for, then those nearest her level,
 * each in its turn. `build` gives null for a kind that does not suit.
 */
export function choosePrompts<K extends Kind>(
  kinds: readonly K[],
  settings: PromptSettings,
  build: (kind: K) => readonly Prompt[] | null,
): readonly Prompt[] {
  const ease = ({ skill, level }: Kind) => settings.levels[skill] - level;
  const wish = (kind: Kind) =>
    settings.kinds.includes(kind.kind)
      ? 0
      : settings.skills.includes(kind.skill) && ease(kind) <= EASIEST_FOR_A_LESSON
        ? 1
        : 2;
  const rank = (kind: Kind) => wish(kind) * LEVELS.length + ease(kind);
  const inReach = kinds.filter((kind) => ease(kind) >= 0);

  for (const best of unique(inReach.map(rank)).sort((a, b) => a - b)) {
    const equals = inReach.filter((kind) => rank(kind) === best);
    for (const step of range(0, equals.length - 1)) {
      const prompts = build(at(equals, (settings.asked + step) % equals.length));
      if (prompts) return prompts;
    }
  }
  return [];
}
