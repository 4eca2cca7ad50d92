import type { Display } from '../../../learning/display';
import { chooseOffer, LARGEST_NUMBER, type Offer } from '../../../learning/kinds';
import type { KeyedLine } from '../../../learning/line';
import type { Brief, Prompt, Question } from '../../../learning/prompt';
import { praise } from '../../../learning/questions/words';
import { kindNamed, type KindName } from './kinds';

/** A prompt as its builder writes it; its kind adds the skill and the level. */
export interface Draft {
  readonly numbers: readonly number[];
  /** The largest number that she must work with. Past her level's limit, the draft is not offered. */
  readonly largest: number;
  readonly questions: readonly Question[];
  /** What she did, to be praised. */
  readonly done: Display & { readonly say: KeyedLine };
  /** Shown without a question, before or after. */
  readonly before?: Display;
  readonly after?: Display;
}

/** Null where a kind makes no sense in the position. */
export type Drafts = Partial<Record<KindName, Draft | null>>;

export function promptsFrom(drafts: Drafts, brief: Brief): readonly Prompt[] {
  const offers = Object.entries(drafts).flatMap(([name, draft]): Offer[] => {
    const kind = kindNamed(name as KindName);
    if (!draft || draft.largest > LARGEST_NUMBER[kind.level]) return [];
    const { numbers, questions, done, before, after } = draft;
    const told = (conclusion?: Display) => (conclusion ? [{ ...kind, numbers, questions: [], conclusion }] : []);
    const conclusion = { ...done, say: praise(done.say, brief.asked) };
    return [{ ...kind, prompts: [...told(before), { ...kind, numbers, questions, conclusion }, ...told(after)] }];
  });
  return chooseOffer(offers, brief);
}
