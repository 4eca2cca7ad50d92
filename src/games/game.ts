import type { GenericSchema } from 'valibot';
import type { Rng } from '../core/rng';
import type { GameTypes, Outcome, Rules } from '../core/rules';
import type { Display, Icon, KeyedDisplay, Spot } from '../learning/display';
import type { Kind } from '../learning/kinds';
import type { KeyedMessage, Message } from '../learning/message';
import type { PromptTrigger } from '../learning/prompt';
import type { Level } from '../learning/skills';
import type { BotStyle, GameOptions, GameTraits } from './options';

export interface BoardTypes extends GameTypes {
  options: GameOptions;
}

/** One legal action, as a button. */
export interface Control<Action = GameTypes['action']> {
  readonly action: Action;
  /** The value of `data-play`. */
  readonly play: string;
  readonly label: Message;
  readonly icons: readonly Icon[];
  readonly spot?: Spot;
  /** A good choice, pointed out to the youngest. */
  readonly glows?: boolean;
}

export interface Decision<Action = GameTypes['action']> extends Display {
  readonly controls: readonly Control<Action>[];
  /** A reminder that stands beside the choice, such as her own cauldron. */
  readonly aside?: { readonly icon: Icon; readonly caption: Message; readonly label: Message };
  /** Shown only behind the curtain when other children are at the table. */
  readonly secret: boolean;
}

/** What a seat holds, which her own tablet shows all through the match. */
export interface Hand {
  readonly things: readonly { readonly icon: Icon; readonly label: Message }[];
  readonly aside: NonNullable<Decision['aside']>;
}

export interface Narration extends Display {
  /** Happens on most turns, so play does not wait for it to be said. */
  readonly isRoutine?: boolean;
}

export interface Ending {
  readonly say: KeyedMessage;
  /** By seat, the things that decided it, for a child to count. */
  readonly holdings: readonly (readonly Icon[])[];
  readonly points?: readonly number[];
}

/** A bot gets its own view and nothing more. */
export interface Bot<G extends GameTypes = GameTypes> {
  choose(view: G['view'], actions: readonly G['action'][], style: BotStyle, rng: Rng): G['action'];
  /** Only for a game with call windows. */
  calls?(view: G['view'], style: BotStyle, rng: Rng): boolean;
}

/** How a lesson file writes a prepared position, and how that changes a fresh set-up of any number of seats. */
export interface Positions<G extends GameTypes = GameTypes> {
  /** The methods take only a `position` that has passed it. */
  readonly schema: GenericSchema;
  prepare(state: G['state'], position: unknown, rng: Rng): G['state'];
  /** What a schema cannot check: whether the rules allow it for 2, 3 and 4 seats. Null when they do. */
  flaw(position: unknown, options: Pick<GameOptions, 'rules' | 'scoring' | 'level'>): KeyedMessage | null;
}

/** A few turns from a prepared position with known dice. They end when the dice run out, and record nothing. */
export interface Demo {
  readonly position: unknown;
  readonly dice: readonly number[];
  /** Used instead when the match is going to open on the same roll, so that an example never gives her first answer away. */
  readonly otherDice?: readonly number[];
}

/** All that a session needs to play on a board, its scene aside. */
export interface Game<G extends BoardTypes = BoardTypes> {
  readonly traits?: GameTraits;
  readonly rules: Rules<G>;
  readonly bot: Bot<G>;
  readonly positions?: Positions<G>;
  /** How to win, in words and pictures, from the table's view before the first move. */
  goal?(view: G['view']): KeyedDisplay;
  /** Why it ended so, from the table's last view. */
  ending?(view: G['view'], outcome: Outcome): Ending;
  /** A side of its die, as a button for entering a real throw. */
  dieFace(value: number): Pick<Control, 'label' | 'icons'>;
  /** `view` is that of the seat that must choose. */
  decision(view: G['view'], actions: readonly G['action'][], level: Level): Decision<G['action']>;
  /** `view` is that of the seat that holds it. */
  hand?(view: G['view'], level: Level): Hand | null;
  /** One short line for an event; `view` is the table's, after it. Null for an event that needs no words. */
  narrate(event: G['event'], view: G['view']): Narration | null;
  /** The position in words, for a screen reader. */
  describe(view: G['view']): readonly Message[];
  /** `view` is the table's, before the event. */
  trigger(event: G['event'], view: G['view']): PromptTrigger | null;
}

/** A game that the menus offer and a lesson may name, as the roll-off is not. */
export interface ListedGame<G extends BoardTypes = BoardTypes, Id extends string = string> extends Game<G> {
  /** The name of its folder. */
  readonly id: Id;
  readonly traits: GameTraits;
  readonly positions: Positions<G>;

  /** Played on the first board if the match is, and otherwise on the short one. */
  tutorial(options: GameOptions): Demo;
  /** Every kind of prompt that it asks, and those of them that come often enough to build a lesson on. */
  readonly kinds: readonly Kind[];
  readonly frequentKinds: readonly Kind[];
}
