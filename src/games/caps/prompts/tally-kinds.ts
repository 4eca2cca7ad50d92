import { sum } from '../../../core/lists';
import type { KeyedDisplay } from '../../../learning/display';
import type { PromptKind } from '../../../learning/kinds';
import type { Fit } from '../../../learning/prompt-spec';
import { say } from '../../../learning/questions/words';
import { leadSpec, mostSpec, type Amount } from '../../../learning/specs/compare';
import { countSpec } from '../../../learning/specs/count';
import { sumSpec } from '../../../learning/specs/sum';

/** Things to count or add up, away from the track. */
export interface Tally {
  readonly ask: KeyedDisplay;
  readonly parts: readonly number[];
}

export const countTally = ({ ask, parts }: Tally, fit: Fit) => ({
  ...countSpec({ ask, count: sum(parts) }, fit),
  numbers: parts,
});

export const addTally = ({ ask, parts }: Tally, fit: Fit) => sumSpec({ ask, addends: parts }, fit);

export const most = (words: string) => (amounts: readonly Amount[], fit: Fit) => mostSpec(say(words), amounts, fit);

export const lead = (words: string) => (amounts: readonly Amount[], fit: Fit) => leadSpec(say(words), amounts, fit);

/** In the roll-off that may open either cap game: about one player's two dice, and then about everyone's sums. */
export const DICE_KINDS: readonly PromptKind<Tally>[] = [
  { kind: 'match-dice', skill: 'count', level: 1, make: countTally },
  { kind: 'count-dice', skill: 'count', level: 2, make: countTally },
  { kind: 'add-dice', skill: 'add', level: 3, make: addTally },
  {
    kind: 'add-rolls',
    skill: 'add',
    level: 4,
    make: ({ ask, parts }, fit) => addTally({ ask: { say: ask.say }, parts }, fit),
  },
];

export const SUM_KINDS: readonly PromptKind<readonly Amount[]>[] = [
  { kind: 'more-pips', skill: 'compare', level: 2, make: most('ask.higher-sum') },
  { kind: 'higher-sum', skill: 'compare', level: 4, make: most('ask.higher-sum') },
  { kind: 'sum-lead', skill: 'compare', level: 6, make: lead('ask.lead') },
];

export const ROLL_OFF_KINDS = [...DICE_KINDS, ...SUM_KINDS];
