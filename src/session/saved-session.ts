import * as v from 'valibot';
import type { Lesson } from '../course/lesson';
import { TIME_UP } from '../core/match';
import { MAX_SEATS, MIN_SEATS } from '../core/seats';
import { BOT_STYLES, GAME_IDS, RULE_SETS, SCORINGS } from '../games/options';
import { bySkill, LEVELS, SKILLS } from '../learning/skills';
import { beatOf } from './phase';
import { PURPOSES } from './plan';
import { replayStory, type Sitting, type Story } from './state';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counts = v.array(count);
const strings = v.array(v.string());
const level = v.picklist(LEVELS);
const estimates = v.object(bySkill(() => v.looseObject({ rating: v.number(), seen: v.number() })));

const player = v.variant('kind', [
  v.object({ kind: v.literal('bot'), avatar: v.string(), style: v.picklist(BOT_STYLES) }),
  v.object({
    kind: v.picklist(['child', 'team']),
    avatar: v.string(),
    name: v.string(),
    children: strings,
    estimates,
    pinned: v.nullable(level),
  }),
]);

const part = v.object({
  purpose: v.picklist(PURPOSES),
  board: v.picklist([...GAME_IDS, 'roll-off']),
  options: v.object({
    rules: v.picklist(RULE_SETS),
    scoring: v.picklist(SCORINGS),
    openHands: v.boolean(),
    first: count,
    rounds: v.nullable(count),
  }),
  position: v.unknown(),
  dice: v.nullable(counts),
});

// The lesson was checked when it was opened; here only what play reads of it must be whole.
const lessonInPlay = v.looseObject({
  id: v.string(),
  level,
  skills: v.array(v.picklist(SKILLS)),
  kinds: strings,
  title: v.record(v.string(), v.string()),
  goal: v.record(v.string(), v.string()),
});

const tally = v.object({
  estimates,
  pinned: v.nullable(level),
  asked: count,
  askedInARow: count,
  passedInARow: count,
  firstTry: count,
  skills: v.record(v.picklist(SKILLS), count),
});

const quiz = v.object({
  seat: count,
  brief: v.looseObject({
    levels: v.object(bySkill(() => level)),
    skills: v.array(v.picklist(SKILLS)),
    kinds: strings,
    asked: count,
  }),
  prompt: count,
  taps: v.array(v.union([v.number(), v.picklist(['done', 'helped'])])),
});

const storySchema = v.object({
  plan: v.object({
    game: v.picklist(GAME_IDS),
    lesson: v.nullable(v.custom<Lesson>((lesson) => v.is(lessonInPlay, lesson))),
    players: v.pipe(v.array(player), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS)),
    seed: v.number(),
    minutes: v.nullable(v.number()),
    parts: v.array(part),
  }),
  prompts: v.boolean(),
  seconds: v.number(),
  seating: counts,
  tallies: v.array(v.nullable(tally)),
  outcomes: v.array(v.object({ winners: counts, standing: v.array(v.number()) })),
  isFinished: v.boolean(),
  part: count,
  isBegun: v.boolean(),
  log: v.array(v.union([v.literal(TIME_UP), v.object({ seat: count, action: v.looseObject({ type: v.string() }) })])),
  shown: count,
  quiz: v.nullable(quiz),
  luck: v.pipe(v.array(v.number()), v.length(4)),
  recordedAt: count,
  repeatsUntil: count,
});

/** What is saved of a sitting: the rest follows from it. */
export const storyOf = (sitting: Sitting): Story => ({ ...sitting, ...{ match: undefined, answer: undefined } });

/** Throws when the value is not a story, or its moves are not legal. */
export function resumeSitting(value: unknown): Sitting {
  const sitting = replayStory(v.parse(storySchema, value));
  try {
    beatOf(sitting);
    return sitting;
  } catch {
    // A later release may ask fewer prompts at this moment; the match goes on without the one that is gone.
    return { ...sitting, quiz: null };
  }
}
