import type { Rounds } from '../../core/rounds';
import type { Outcome, Roll, TurnEvent } from '../../core/rules';
import type { Colour, Seat } from '../../core/seats';
import type { GameOptions } from '../options';
import type { Potion } from './score';
import type { DieFace, Scoring, Token } from './tokens';

/** What the game waits for. Phases are public: a token in mid-air is kept apart, in `held`. */
export type Phase =
  | { readonly kind: 'roll' }
  /** After the cross: which cauldron? */
  | { readonly kind: 'aim' }
  /** Which token goes over this cauldron? */
  | { readonly kind: 'hold'; readonly cauldron: Colour }
  | { readonly kind: 'hover'; readonly cauldron: Colour }
  | { readonly kind: 'gift'; readonly from: Seat; readonly to: Seat }
  /** After the arrows: with whom, then the roller's token, then the partner's. */
  | { readonly kind: 'partner' }
  | { readonly kind: 'offer' | 'reply'; readonly partner: Seat }
  | { readonly kind: 'scoring' }
  | ({ readonly kind: 'over' } & Outcome);

export interface OpenedPotion extends Potion {
  readonly seat: Seat;
  /** Null while it is being worked out. */
  readonly score: number | null;
}

interface PublicState {
  readonly rounds: Rounds;
  readonly scoring: Scoring;
  /** The first board: five tokens a hand, most of her own colour, and no swaps. */
  readonly isBrew?: boolean;
  readonly openHands: boolean;
  readonly phase: Phase;
  /** The die, from the roll until the turn ends. */
  readonly face: DieFace | null;
  /** Filled one seat at a time at the end; the last is the one on the scoring table. */
  readonly opened: readonly OpenedPotion[];
}

export interface EnchantressesState extends PublicState {
  readonly hands: readonly (readonly Token[])[];
  /** Each seat's secret cauldron. */
  readonly owners: readonly Colour[];
  readonly cauldrons: Readonly<Record<Colour, readonly Token[]>>;
  /** Taken from the roller's hand: over a cauldron, or offered in a swap. */
  readonly held: Token | null;
  /** Where a prepared endgame wants the prince's hair; otherwise chance decides at the end. */
  readonly princeIn: Colour | null;
}

export interface Secrets {
  readonly hand: readonly Token[];
  readonly cauldron: Colour;
}

export interface EnchantressesView extends PublicState {
  readonly viewer: Seat | 'table';
  readonly handSizes: readonly number[];
  readonly cauldronSizes: Readonly<Record<Colour, number>>;
  /** By seat: the viewer's own, or everyone's with open hands. */
  readonly secrets: readonly (Secrets | null)[];
}

export type EnchantressesAction =
  | Roll
  | { readonly type: 'aim'; readonly cauldron: Colour }
  | { readonly type: 'partner'; readonly partner: Seat }
  /** The token to hold, give, offer or reply with, as the phase asks. */
  | { readonly type: 'token'; readonly token: Token }
  | { readonly type: 'call' }
  | { readonly type: 'drop' };

export type EnchantressesEvent =
  | TurnEvent
  | { readonly type: 'rolled'; readonly seat: Seat; readonly face: DieFace }
  | { readonly type: 'aimed' | 'held'; readonly seat: Seat; readonly cauldron: Colour }
  /** `token` is null unless all have seen it. */
  | { readonly type: 'dropped'; readonly seat: Seat; readonly cauldron: Colour; readonly token: Token | null }
  /** `seat` called, and the held token is turned over. */
  | {
      readonly type: 'called';
      readonly seat: Seat;
      readonly holder: Seat;
      readonly cauldron: Colour;
      readonly token: Token;
    }
  /** The wrong token goes back to `seat`. */
  | { readonly type: 'caught'; readonly seat: Seat; readonly cauldron: Colour; readonly token: Token }
  /** The token was right after all. `seat` is its holder. */
  | { readonly type: 'false-alarm'; readonly seat: Seat; readonly caller: Seat }
  | { readonly type: 'gave'; readonly seat: Seat; readonly to: Seat; readonly wasLast: boolean }
  | { readonly type: 'partnered' | 'offered' | 'swapped'; readonly seat: Seat; readonly partner: Seat }
  /** Play is over: `seat` ran out of tokens, or had the last turn before the limit. Then she scatters the hair. */
  | { readonly type: 'ready'; readonly seat: Seat; readonly byLimit: boolean }
  | { readonly type: 'hair'; readonly seat: Seat }
  | { readonly type: 'opened'; readonly seat: Seat; readonly potion: Potion }
  | { readonly type: 'scored'; readonly seat: Seat; readonly potion: Potion; readonly score: number };

export interface Enchantresses {
  options: GameOptions;
  state: EnchantressesState;
  action: EnchantressesAction;
  event: EnchantressesEvent;
  view: EnchantressesView;
}
