import type { Display, KeyedDisplay } from '../../../learning/display';
import { choosePrompts, LARGEST_NUMBER } from '../../../learning/kinds';
import type { PromptSettings, Prompt, Question } from '../../../learning/prompt';
import { praise } from '../../../learning/questions/words';
import { ALL_KINDS, type KindName } from './kinds';

/** A prompt as its builder writes it; its kind adds the skill and the level. */
export interface Draft {
  readonly numbers: readonly number[];
  /** The largest number that she must work with. Past her level's limit, the draft is not offered. */
  readonly largest: number;
  readonly questions: readonly Question[];
  /** What she did, to be praised. */
  readonly done: KeyedDisplay;
  /** Shown without a question, before or after. */
  readonly before?: Display;
  readonly after?: Display;
}

/** A builder gives null where its kind makes no sense in the position. */
export type Drafts = Partial<Record<KindName, () => Draft | null>>;

export function promptsFrom(drafts: Drafts, settings: PromptSettings): readonly Prompt[] {
  const kinds = ALL_KINDS.filter(({ kind }) => kind in drafts);
  return choosePrompts(kinds, settings, ({ kind, skill, level }) => {
    const draft = drafts[kind]?.();
    if (!draft || draft.largest > LARGEST_NUMBER[level]) return null;
    const { numbers, questions, done, before, after } = draft;
    const asked = {
      kind,
      skill,
      level,
      numbers,
      questions,
      conclusion: { ...done, say: praise(done.say, settings.asked) },
    };
    const told = (conclusion?: Display) => (conclusion ? [{ ...asked, questions: [], conclusion }] : []);
    return [...told(before), asked, ...told(after)];
  });
}
