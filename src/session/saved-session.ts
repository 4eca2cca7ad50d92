import * as v from 'valibot';
import { ACTIVITY_IDS } from '../activities/menu';
import { TIME_UP } from '../core/match';
import { MAX_SEATS } from '../core/seats';
import type { Lesson } from '../course/lesson';
import { BOARD_IDS, GAME_IDS } from '../games/catalogue';
import { BOT_STYLES, RULE_SETS, SCORINGS } from '../games/options';
import { estimatesAt } from '../learning/estimates';
import { bySkill, LEVELS, SKILLS, type Level, type Skill } from '../learning/skills';
import { tapSchema } from './commands';
import { PURPOSES } from './plan';
import { rebuildQuiz } from './quiz';
import { fromVersion1 } from './saved-session-v1';
import { replaySegment, withTask } from './segments';
import type { SavedSession, Session } from './state';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counts = v.array(count);
const numbers = v.array(v.pipe(v.number(), v.integer()));
const strings = v.array(v.string());
const level = v.picklist(LEVELS);

// Skills are named by id: one that has been added since starts at her lowest level, and one that is unknown is passed by.
const lowest = (levels: readonly number[]): Level => LEVELS.find((one) => one + 1 > Math.min(...levels)) ?? 1;

const estimates = v.pipe(
  v.record(v.string(), v.looseObject({ rating: v.number(), seen: v.number() })),
  v.transform((saved) => {
    const start = lowest(Object.values(saved).map(({ rating }) => rating));
    const fresh = estimatesAt(bySkill(() => start));
    return bySkill((skill) => ({ ...fresh[skill], ...saved[skill] }));
  }),
);

const levels = v.pipe(
  v.record(v.string(), level),
  v.transform((saved) => bySkill((skill) => saved[skill] ?? lowest(Object.values(saved)))),
);

const skills = v.pipe(
  strings,
  v.transform((ids) => ids.filter((id): id is Skill => SKILLS.some((skill) => skill === id))),
);

const bot = v.object({ kind: v.literal('bot'), avatar: v.string(), style: v.picklist(BOT_STYLES) });

const person = v.looseObject({
  kind: v.picklist(['child', 'team']),
  avatar: v.string(),
  name: v.string(),
  hat: v.optional(v.string()),
  children: strings,
  lineUp: v.optional(
    v.array(v.object({ id: v.string(), name: v.string(), avatar: v.string(), estimates, pinned: v.nullable(level) })),
  ),
  estimates,
  pinned: v.nullable(level),
});

const segment = v.object({
  purpose: v.picklist(PURPOSES),
  board: v.nullable(v.picklist(BOARD_IDS)),
  tasks: v.optional(v.object({ forms: strings, count, numbers: v.optional(numbers) })),
  options: v.looseObject({
    rules: v.picklist(RULE_SETS),
    scoring: v.picklist(SCORINGS),
    openHands: v.boolean(),
    first: count,
    rounds: v.nullable(count),
    level: v.optional(level),
  }),
  position: v.unknown(),
  dice: v.nullable(counts),
  isSpare: v.optional(v.boolean()),
});

// The lesson was checked when it was opened; here only what play reads of it must be whole.
const texts = v.record(v.string(), v.string());
const lessonInPlay = v.looseObject({ id: v.string(), level, skills, kinds: strings, title: texts, goal: texts });

const tally = v.object({
  estimates,
  pinned: v.nullable(level),
  asked: count,
  askedInARow: count,
  passedInARow: count,
  firstTry: count,
  rush: v.optional(count),
  skills: v.record(v.string(), count),
});

const settings = v.looseObject({ levels, skills, kinds: strings, asked: count });

const flag = v.optional(v.boolean());
const task = v.object({ seat: count, form: v.string(), level, numbers, isRight: flag, isRevealed: flag });

const schema = v.object({
  plan: v.object({
    game: v.picklist([...GAME_IDS, ...ACTIVITY_IDS, 'check']),
    lesson: v.nullable(v.custom<Lesson>((lesson) => v.is(lessonInPlay, lesson))),
    players: v.pipe(v.array(v.variant('kind', [bot, person])), v.minLength(1), v.maxLength(MAX_SEATS)),
    seed: v.number(),
    minutes: v.nullable(v.number()),
    segments: v.array(segment),
    room: v.optional(v.object({ minutes: v.number(), isForAll: v.optional(v.boolean()) })),
    at: v.optional(v.number()),
    forms: v.optional(strings),
  }),
  revision: count,
  prompts: v.boolean(),
  realDie: v.boolean(),
  seconds: v.number(),
  seating: counts,
  tallies: v.array(v.nullable(tally)),
  standIns: v.array(v.nullable(bot)),
  outcomes: v.array(
    v.looseObject({ winners: counts, standing: v.array(v.number()), byLimit: v.optional(v.boolean()) }),
  ),
  isFinished: v.boolean(),
  segment: count,
  isBegun: v.boolean(),
  log: v.array(v.union([v.literal(TIME_UP), v.object({ seat: count, action: v.looseObject({ type: v.string() }) })])),
  shown: count,
  tasks: v.optional(v.array(task), []),
  quiz: v.nullable(
    v.object({
      seat: count,
      settings,
      prompt: count,
      taps: v.array(tapSchema),
      isHelped: v.boolean(),
      openedAt: v.optional(v.number()),
      pace: v.optional(v.picklist(['quick', 'hasty'])),
    }),
  ),
  pastQuizzes: v.array(v.object({ point: v.number(), settings, prompt: count })),
  botRng: v.pipe(v.array(v.number()), v.length(4)),
});

/** What is saved of a session: the rest follows from it. */
export function toSaved(session: Session): SavedSession {
  const { quiz } = session;
  const derived = {
    match: undefined,
    unveiled: undefined,
    isCallTaught: undefined,
    news: undefined,
    lastEquation: undefined,
  };
  return { ...session, ...derived, quiz: quiz && { ...quiz, ...{ prompts: undefined, state: undefined } } };
}

/** Throws when the value is not a saved session of that version, or its moves are not legal. */
export function resumeSession(value: unknown, version = 2): Session {
  const saved: SavedSession = v.parse(schema, version === 1 ? fromVersion1(value) : value);
  const session = replaySegment(saved);
  return withTask({ ...session, quiz: saved.quiz && rebuildQuiz(session, saved.quiz) });
}
