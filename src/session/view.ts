import type { ActivityId } from '../activities/menu';
import type { Lesson } from '../course/lesson';
import type { GameTypes } from '../core/rules';
import type { Colour, Seat } from '../core/seats';
import type { Decision, Narration } from '../games/game';
import type { BoardId, GameId, RuleSet } from '../games/options';
import type { Key } from '../learning/answers';
import type { Icon, Spot } from '../learning/display';
import type { HintStep } from '../learning/ladder';
import type { Message } from '../learning/message';
import type { Level, Skill } from '../learning/skills';
import type { Actor, Command } from './commands';
import type { PlayId } from './plan';
import type { Member } from './players';

/** A seat has its own screen. The `table` shows no secret, and a `shared-screen` shows them behind a curtain. */
export type Viewer = Seat | 'table' | 'shared-screen';

/** Something to press: a button in the tray, and a thing on the board where it has a spot. */
export interface Control {
  /** The value of `data-play`. */
  readonly play: string;
  readonly label: Message;
  readonly icons: readonly Icon[];
  readonly actor: Actor;
  readonly command: Command;
  readonly isEnabled: boolean;
  readonly spot?: Spot;
  readonly glows?: boolean;
  readonly state?: Key['state'];
}

export type Called = Pick<Member, 'id' | 'name' | 'avatar'>;

export interface RoomView {
  readonly minutes: number;
  /** Who should get ready. */
  readonly next: Called | null;
  readonly mayPass: boolean;
  readonly maySolve: boolean;
}

export interface PlayerView {
  /** The child who is up for this team now. */
  readonly called?: Called;
  readonly name: string;
  readonly avatar: string;
  /** Null where a seat has no colour of its own. */
  readonly colour: Colour | null;
  readonly isBot: boolean;
  /** Who owns the seat, even while a bot plays on for her; null for a bot's own. */
  readonly person: {
    readonly name: string;
    readonly avatar: string;
    readonly hat?: string;
    /** The stored child to whom her answers go; null for a guest or a team. */
    readonly child: string | null;
    readonly pinned: Level | null;
    readonly answered: number;
  } | null;
}

/** What may be told of a lesson: its prepared positions hold secrets. */
export type LessonView = Pick<Lesson, 'id' | 'title' | 'goal' | 'adultSays' | 'followUp' | 'curriculum' | 'sticker'>;

export interface PromptView extends Pick<
  HintStep,
  'inputKind' | 'wrongTries' | 'counted' | 'isGuided' | 'takesGesture'
> {
  readonly skill: Skill;
  readonly isExample: boolean;
  readonly isHelped: boolean;
  /** It has things that she may touch to count them. */
  readonly canCount: boolean;
}

export interface ResultView {
  /** False after tasks alone, which nobody wins. */
  readonly hasGame: boolean;
  /** Those who answered prompts and stayed to the end, which is what completes a lesson. */
  readonly workers: readonly Seat[];
  readonly winners: readonly Seat[];
  /** Why they won. */
  readonly why: Message | null;
  /** By seat: the matches won and, after a single one, what decided it and its points, if the game has any. */
  readonly wins: readonly number[];
  readonly holdings: readonly (readonly Icon[])[] | null;
  readonly points: readonly number[] | null;
}

export interface LimitView {
  /** Still to come, this one included; null while only the minutes are limited. */
  readonly rounds: number | null;
  /** How much is left, from 1 down to 0. */
  readonly share: number;
}

/** All that one screen may know, as plain JSON. It is built from what has been shown, so it cannot run ahead of the board. */
export interface View {
  readonly revision: number;
  /** Changes whenever something new is shown or asked, but not with each tap towards one answer. */
  readonly key: string;
  /** `wait`: a bot, or a child whose choice this viewer may not see. `praise` concludes a prompt that she answered. */
  readonly phase:
    'intro' | 'question' | 'praise' | 'fact' | 'event' | 'choice' | 'curtain' | 'wait' | 'call' | 'result';
  /** Whose moment it is. */
  readonly seat: Seat;
  readonly players: readonly PlayerView[];
  readonly game: PlayId;
  /** The game that is on the table, or whose scenery an activity shares. */
  readonly scenery: GameId;
  readonly rules: RuleSet;
  readonly lesson: LessonView | null;

  /** `position` is the table's view in the rules, and `description` says it in words. */
  readonly board: {
    readonly id: BoardId | ActivityId;
    readonly position: unknown;
    readonly description: readonly Message[];
  };
  /** To be acted out, ending in the position `after`. */
  readonly event: { readonly event: GameTypes['event']; readonly after: unknown } | null;
  readonly display: Narration | null;
  readonly aside: Decision['aside'] | null;
  /** What has happened since a child last tapped. */
  readonly news: readonly Narration[];

  readonly controls: readonly Control[];
  readonly layout: HintStep['layout'];
  readonly prompt: PromptView | null;
  readonly result: ResultView | null;

  readonly limit: LimitView | null;
  /** How far a row of tasks has got. */
  readonly tasks: { readonly done: number; readonly all: number } | null;
  /** On a lesson's first screen, the pictured goal of its game. */
  readonly opening: readonly Icon[] | null;

  /** Only where a whole group is at the screen. */
  readonly room?: RoomView;
  readonly isDemo: boolean;

  readonly canUndo: boolean;
  readonly asksPrompts: boolean;
}
