import type { ActivityId } from '../activities/menu';
import type { Demo } from '../games/game';
import type { GameId, RuleSet, Scoring } from '../games/options';
import type { Texts } from '../learning/message';
import type { LessonAim } from '../learning/tutor';

export const PLAYER_KINDS = ['child', 'bot'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Version 2 adds activities. */
export const LESSON_VERSIONS = [1, 2] as const;

export const USUAL_TASKS = 8;

/** The part of a lesson that comes before its game. */
export interface LessonActivity {
  readonly id: ActivityId;
  /** Taken in turn. Without them, all those that suit her level. */
  readonly forms?: readonly string[];
  /** How many a child who plays alone is given. */
  readonly tasks?: number;
}

export const STICKERS = [
  'unicorn',
  'rainbow',
  'rocket',
  'crown',
  'butterfly',
  'sunflower',
  'castle',
  'dragon',
  'balloon',
  'cake',
  'gem',
  'kite',
  'mushroom',
  'snail',
  'strawberry',
  'whale',
  'wand',
  'moon',
  'ladybird',
  'sailboat',
  'drum',
  'owl',
  'snowman',
  'star',
] as const;

/** A lesson file after parsing, with every default filled in. It is itself a valid lesson file. */
export interface Lesson extends LessonAim {
  readonly version: (typeof LESSON_VERSIONS)[number];
  readonly id: string;
  readonly game: GameId;
  /** Its place among the lessons of its level. */
  readonly order: number;
  readonly title: Texts;
  readonly goal: Texts;
  /** A line for the adult to say, and something to do away from the screen. */
  readonly adultSays: Texts;
  readonly followUp: Texts;
  readonly curriculum: readonly string[];
  /** The picture that a child earns by completing it: a name from `assets/stickers`. */
  readonly sticker: string;
  /** The id of its unit in the course. */
  readonly unit?: string;
  /** How many prompts of earlier skills it opens with. */
  readonly review?: number;
  /** Its review keeps to the forms of its own activity, as in a package that holds no other. */
  readonly ownReview?: boolean;
  readonly activity?: LessonActivity;
  /** It ends with its activity, and its game is not played. */
  readonly activityOnly?: boolean;

  readonly rules: RuleSet;
  readonly scoring: Scoring;
  readonly openHands: boolean;
  readonly rollOff: boolean;
  /** The limit of each match. */
  readonly rounds: number | null;
  readonly minutes: number | null;

  /** Null leaves the choice to the page. */
  readonly language: string | null;
  readonly players: readonly PlayerKind[];
  readonly example: Demo | null;
  /** One match is played from each, in turn; with none, one match from the start. */
  readonly positions: readonly unknown[];
}

/** As much of a lesson as the map and the choice of the next one need. */
export type LessonEntry = Pick<
  Lesson,
  'id' | 'game' | 'unit' | 'level' | 'order' | 'title' | 'sticker' | 'skills' | 'language'
>;

type Wording = 'title' | 'goal' | 'adultSays' | 'followUp';

/** A lesson as its author wrote it. Words in one language may be a plain string. */
export type LessonFile = Pick<Lesson, 'id' | 'game'> & Partial<Omit<Lesson, Wording> & Record<Wording, Texts | string>>;

export const LESSON_DEFAULTS = {
  version: 1,
  order: 99,
  level: 3,
  skills: [],
  kinds: [],
  curriculum: [],
  sticker: 'star',
  rules: 'short',
  scoring: 'strength',
  openHands: false,
  rollOff: false,
  rounds: null,
  minutes: null,
  language: null,
  players: ['child', 'bot'],
  example: null,
  positions: [],
} as const satisfies Partial<Lesson>;

export function withDefaults(file: LessonFile): Lesson {
  const texts = (words: Texts | string = {}) =>
    typeof words === 'string' ? { [file.language ?? 'en']: words } : words;
  return {
    ...LESSON_DEFAULTS,
    ...file,
    title: texts(file.title ?? file.id),
    goal: texts(file.goal),
    adultSays: texts(file.adultSays),
    followUp: texts(file.followUp),
  };
}
