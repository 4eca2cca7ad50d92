import type { Colour, Seat } from '../core/seats';
import type { KeyedMessage, Message } from './message';

/** A small picture, for a button or for the row of pictures under the caption. */
export type Icon =
  /** `spent` pips have gone out. */
  | { readonly kind: 'die'; readonly value: number; readonly spent?: number }
  | { readonly kind: 'colour-die'; readonly face: Colour | 'cross' | 'swap' }
  | { readonly kind: 'unrolled-die'; readonly shows: 'pips' | 'colours' }
  /** Loose dots in rows of five, to be matched with a die's pattern. */
  | { readonly kind: 'dots'; readonly count: number }
  | { readonly kind: 'cap'; readonly colour: Colour; readonly number?: number }
  | { readonly kind: 'token'; readonly colour: Colour; readonly strength: number; readonly pips: boolean }
  /** Only its colour, where its strength would mislead. */
  | { readonly kind: 'plain-token'; readonly colour: Colour }
  | { readonly kind: 'token-back' }
  | { readonly kind: 'cauldron'; readonly colour: Colour }
  | { readonly kind: 'flag' }
  | { readonly kind: 'house'; readonly colour: Colour }
  | { readonly kind: 'hair'; readonly hair: 'prince' | 'horse' }
  /** Ten-frames filled group by group, each group in its own shade; the last `taken` dots are crossed out. */
  | { readonly kind: 'ten-frames'; readonly groups: readonly number[]; readonly taken?: number }
  /** `count` small copies in a row. */
  | { readonly kind: 'many'; readonly icon: Icon; readonly count: number }
  /** One of the things that activities are played with. */
  | { readonly kind: 'thing'; readonly thing: string }
  | { readonly kind: 'bead'; readonly colour: Colour }
  | { readonly kind: 'fingers'; readonly count: number }
  | { readonly kind: 'arrow'; readonly direction: 'left' | 'up' | 'down' | 'right' }
  | { readonly kind: 'player'; readonly seat: Seat }
  | { readonly kind: 'text'; readonly text: string; readonly isMirrored?: boolean }
  | { readonly kind: 'sign'; readonly sign: 'right' | 'wrong' | 'same' };

/** A named place on a board, such as `die` or `circle:7`. Each game's `spots.ts` lists its own. */
export type Spot = string;

/** Drawn large on any board. Its spots are `count:<i>` for each pip or cell, from 0, and `number:<n>`. */
export type Aid =
  | { readonly kind: 'pips'; readonly value: number }
  | { readonly kind: 'ten-frames'; readonly groups: readonly number[]; readonly taken?: number }
  | { readonly kind: 'number-line'; readonly from: number; readonly to: number };

/** What a prompt or a choice adds to the board. */
export interface Marks {
  readonly aid?: Aid;
  /** Things that she has touched to count them, in her order. */
  readonly counted?: readonly Spot[];

  /** The potion's strength as far as it has been worked out, and never an open answer. */
  readonly strength?: number;
  readonly lit?: readonly Spot[];
  /** Used up: added already, paired off or taken away. */
  readonly dimmed?: readonly Spot[];
  /** Where the count has got to: a see-through cap on a track, a ring on a token. */
  readonly cursor?: Spot;
  /** A cap that stays put, to show that its circle is not counted. */
  readonly ghost?: Spot;
  /** Lights the arrows of the track. */
  readonly arrows?: boolean;
  /** How many of the opened cauldron's tokens, in order, have moved to the "right" and "wrong" shelves. */
  readonly sorted?: number;
  /** Wrong tokens lie face down, each marked −1. */
  readonly flipped?: boolean;
  /** False fades the pips on tokens, leaving numerals. */
  readonly pips?: boolean;
}

/** One equation, never a chain. `?` stands for what is asked. */
export type Equation = readonly (number | '+' | '−' | '=' | '<' | '>' | '?')[];

/** All that the child sees and hears at one moment. */
export interface Display {
  readonly say: Message;
  readonly figure?: readonly Icon[];
  readonly equation?: Equation;
  readonly marks?: Marks;
}

/** Its words come from `locales/`, so they can be set inside another line, such as praise. */
export interface KeyedDisplay extends Display {
  readonly say: KeyedMessage;
}
