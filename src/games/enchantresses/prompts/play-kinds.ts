import type { Colour, Seat } from '../../../core/seats';
import { isInReach, makePrompts, type Kind, type PromptKind } from '../../../learning/kinds';
import type { Prompt, PromptSettings } from '../../../learning/prompt';
import type { Token } from '../tokens';
import type { EnchantressesView } from '../types';
import * as cauldrons from './cauldrons';
import * as hands from './hands';
import { whatIfHair, whatIfWrong } from './what-if';

// Asked during play, about public facts only. Each view is from before the event. docs/lessons.md says what each kind asks.

/** A token is about to fall into `cauldron`; `token` is null unless all saw it. */
export interface Drop {
  readonly view: EnchantressesView;
  readonly cauldron: Colour;
  readonly token: Token | null;
}

/** A token is about to leave the hand of `seat`, for that of `other` if it is a gift or a swap. */
export interface Handover {
  readonly view: EnchantressesView;
  readonly seat: Seat;
  readonly other: Seat;
}

export const DROP_KINDS: readonly PromptKind<Drop>[] = [
  { kind: 'token-suits', skill: 'sort', level: 1, upTo: 2, make: cauldrons.tokenSuits },
  { kind: 'count-cauldron', skill: 'count', level: 1, upTo: 3, make: cauldrons.countInside },
  { kind: 'one-more', skill: 'add', level: 2, upTo: 4, make: cauldrons.oneMore },
  { kind: 'two-cauldrons', skill: 'add', level: 3, upTo: 5, make: cauldrons.twoTogether },
  { kind: 'all-cauldrons', skill: 'add', level: 5, upTo: 6, make: cauldrons.allTogether },
  { kind: 'fill-to-ten', skill: 'add', level: 5, upTo: 6, easiest: 2, make: cauldrons.fillToTen },
  { kind: 'fuller-cauldron', skill: 'compare', level: 1, upTo: 4, make: cauldrons.fuller },
  { kind: 'cauldron-gap', skill: 'compare', level: 5, upTo: 6, easiest: 3, make: cauldrons.gap },
  { kind: 'what-if-wrong', skill: 'subtract', level: 3, upTo: 6, make: whatIfWrong },
  { kind: 'what-if-hair', skill: 'add', level: 3, upTo: 6, make: whatIfHair },
];

export const ONE_FEWER: PromptKind<Handover> = {
  kind: 'one-fewer',
  skill: 'subtract',
  level: 2,
  upTo: 4,
  make: hands.oneFewer,
};

export const GIFT_KINDS: readonly PromptKind<Handover>[] = [
  ONE_FEWER,
  { kind: 'after-gift', skill: 'add', level: 2, upTo: 4, make: hands.afterGift },
];

export const SWAP_KINDS: readonly PromptKind<Handover>[] = [
  { kind: 'fuller-hand', skill: 'compare', level: 2, upTo: 4, make: hands.fuller },
  { kind: 'both-hands', skill: 'add', level: 3, upTo: 6, make: hands.bothHands },
];

export const PLAY_KINDS: readonly Kind[] = [...DROP_KINDS, ...GIFT_KINDS, ...SWAP_KINDS];

/** Only these practise the scoring, so each has a turn of its own in every three. */
const WHAT_IFS = ['what-if-wrong', 'what-if-hair'];

/** One of several things that could be asked. Nothing here is the game's own arithmetic, so a lesson gets only what it is about. */
export function askInPlay<Source>(
  kinds: readonly PromptKind<Source>[],
  source: Source,
  settings: PromptSettings,
): Prompt[] {
  const { levels, skills, asked } = settings;
  const inTurn = (prompts: readonly Prompt[]) => prompts[asked % prompts.length];
  const open = kinds
    .filter((kind) => isInReach(kind, settings) && levels[kind.skill] <= (kind.upTo ?? kind.level))
    .flatMap((kind) => makePrompts(kind, source, settings));
  const named = open.filter(({ kind }) => settings.kinds.includes(kind));
  const fitting = open.filter(({ skill }) => skills.length === 0 || skills.includes(skill));
  const whatIf = fitting.find(({ kind }) => kind === WHAT_IFS[asked % (WHAT_IFS.length + 1)]);
  const others = fitting.filter(({ kind }) => !WHAT_IFS.includes(kind));
  const prompt = inTurn(named) ?? whatIf ?? inTurn(others.length > 0 ? others : fitting);
  return prompt ? [prompt] : [];
}
