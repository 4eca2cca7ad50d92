import type { BotStyle } from '../games/options';
import { overallLevel, type Estimates } from '../learning/estimates';
import type { Level } from '../learning/skills';

/** A team's child who comes up to the screen in her turn. */
export interface Member extends Pick<Person, 'name' | 'avatar' | 'estimates' | 'pinned'> {
  readonly id: string;
}

export interface Person {
  /** A team's answers are credited to no one child, unless it has a `lineUp`. */
  readonly kind: 'child' | 'team';
  readonly avatar: string;
  readonly name: string;
  readonly hat?: string;
  /** The ids of the stored children in this seat; none for a guest. */
  readonly children: readonly string[];
  /** The first is at the screen. */
  readonly lineUp?: readonly Member[];
  /** As they stood when the session began. */
  readonly estimates: Estimates;
  readonly pinned: Level | null;
}

export interface BotPlayer {
  readonly kind: 'bot';
  readonly avatar: string;
  readonly style: BotStyle;
}

export type Player = Person | BotPlayer;

export const isPerson = (player: Player): player is Person => player.kind !== 'bot';

export const levelOf = ({ pinned, estimates }: Pick<Person, 'pinned' | 'estimates'>): Level =>
  pinned ?? overallLevel(estimates);

/** The stored child to whom this player's answers belong. */
export const creditedChild = (player: Player): string | null =>
  (player.kind === 'child' ? player.children[0] : player.kind === 'team' && player.lineUp?.[0]?.id) || null;

/** Every stored child at the table, in teams too. */
export const childrenOf = (players: readonly Player[]): string[] =>
  players.filter(isPerson).flatMap(({ children }) => children);
