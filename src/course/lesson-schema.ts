import * as v from 'valibot';
import { ACTIVITIES, ACTIVITY_IDS } from '../activities/menu';
import { STORY_STICKERS } from '../art/story-stickers';
import { last } from '../core/lists';
import { MAX_SEATS, MIN_SEATS } from '../core/seats';
import { GAME_IDS, GAMES } from '../games/catalogue';
import { allowed, described, fields, listOf, oneOf, wholeNumber, yesOrNo } from '../games/fields';
import { RULE_SETS, SCORINGS, type GameId } from '../games/options';
import { message, type Message } from '../learning/message';
import { LEVELS, SKILLS } from '../learning/skills';
import { LESSON_DEFAULTS, LESSON_VERSIONS, PLAYER_KINDS, STICKERS, withDefaults, type Lesson } from './lesson';
import { conflictsIn, problemOf, syntaxProblem } from './lesson-problems';

export const LESSON_LIMITS = {
  characters: 50_000,
  id: 40,
  title: 80,
  text: 400,
  positions: 8,
  dice: 6,
  tasks: 30,
  review: 8,
} as const;
const NEWEST_VERSION = last(LESSON_VERSIONS);
const MOST_PROBLEMS = 10;

const matching = (pattern: RegExp, message: string) => v.pipe(v.string(message), v.regex(pattern, message));
const id = matching(
  new RegExp(`^[A-Za-z0-9][\\w.-]{0,${LESSON_LIMITS.id - 1}}$`),
  allowed('id', { max: LESSON_LIMITS.id }),
);
const languageCode = matching(/^[a-z]{2,3}$/, allowed('language'));

function text(max: number) {
  const message = allowed('text', { max });
  return v.pipe(v.string(message), v.maxLength(max, message));
}

const texts = (max: number) => v.union([text(max), v.record(languageCode, text(max))], allowed('texts', { max }));

const optional = <T extends v.GenericSchema>(schema: T, about: string) => v.exactOptional(described(schema, about));

const activity = v.variant(
  'id',
  ACTIVITIES.map(({ id, forms }) =>
    fields({
      id: v.literal(id),
      forms: optional(
        listOf(oneOf(forms.map(({ kind }) => kind)), 0, 12),
        'Taken in turn; without them, all that suit her.',
      ),
      tasks: optional(wholeNumber(1, LESSON_LIMITS.tasks), 'How many a child who plays alone is given.'),
    }),
  ),
  allowed('one-of', { values: ACTIVITY_IDS.join(', ') }),
);

function lessonOf(game: GameId) {
  const position = GAMES[game].positions.schema;
  const kinds = GAMES[game].kinds.map(({ kind }) => kind);
  const dice = listOf(wholeNumber(1, 6), 1, LESSON_LIMITS.dice);
  const otherDice = optional(dice, 'Used instead if the match is going to open on the same roll.');
  const example = fields({ position, dice, otherDice });
  return fields({
    $schema: optional(text(LESSON_LIMITS.text), 'Where an editor finds this schema.'),
    version: optional(oneOf(LESSON_VERSIONS), 'The version of this format.'),
    id: described(id, "The name under which a child's progress is kept."),
    game: v.literal(game),
    title: optional(texts(LESSON_LIMITS.title), 'By language code, or one string.'),
    goal: optional(texts(LESSON_LIMITS.text), 'What the child learns.'),
    adultSays: optional(texts(LESSON_LIMITS.text), 'A line for the adult to say.'),
    followUp: optional(texts(LESSON_LIMITS.text), 'Something to do away from the screen.'),
    level: optional(oneOf(LEVELS), 'From 1, at about four years, to 6, at seven and over.'),
    order: optional(wholeNumber(1, LESSON_DEFAULTS.order), 'Its place among the lessons of its level.'),
    skills: optional(
      listOf(oneOf(SKILLS), 0, SKILLS.length),
      "The skills to ask about; the first is the lesson's own.",
    ),
    kinds: optional(listOf(oneOf(kinds), 0, 12), 'The kinds of prompt to prefer.'),
    curriculum: optional(listOf(text(60), 0, 12), 'Curriculum codes, for reports.'),
    sticker: optional(oneOf([...STICKERS, ...STORY_STICKERS]), 'The picture that a child earns.'),
    unit: optional(id, 'Its unit in the course.'),
    review: optional(wholeNumber(0, LESSON_LIMITS.review), 'How many prompts of earlier skills it opens with.'),
    ownReview: optional(yesOrNo, 'Its review keeps to the forms of its own activity.'),
    activity: optional(activity, 'Played before the game.'),
    activityOnly: optional(yesOrNo, 'It ends with its activity, and its game is not played.'),
    rules: optional(oneOf(RULE_SETS), 'A first board, a game sized for a lesson, or the printed one.'),
    scoring: optional(oneOf(SCORINGS), 'How Enchantresses is scored.'),
    openHands: optional(yesOrNo, 'Enchantresses without secrets or bluffing.'),
    rollOff: optional(yesOrNo, 'A cap game opens with a roll for the first turn.'),
    rounds: optional(v.nullable(wholeNumber(1, 200)), 'The limit of each match, in rounds.'),
    minutes: optional(v.nullable(wholeNumber(1, 60)), 'The limit in minutes.'),
    leastPrompts: optional(
      wholeNumber(1, 30),
      'Play goes on until each child has had as many prompts of its own skill, and then asks fewer.',
    ),
    language: optional(v.nullable(languageCode), 'Null leaves the choice to the page.'),
    players: optional(listOf(oneOf(PLAYER_KINDS), MIN_SEATS, MAX_SEATS), 'Who sits in each seat.'),
    example: optional(v.nullable(example), 'A few turns with known dice, shown before play.'),
    positions: optional(listOf(position, 0, LESSON_LIMITS.positions), 'One match is played from each.'),
  });
}

export const lessonSchema = v.variant(
  'game',
  GAME_IDS.map(lessonOf),
  allowed('one-of', { values: GAME_IDS.join(', ') }),
);

export type LessonReading =
  { readonly ok: true; readonly lesson: Lesson } | { readonly ok: false; readonly problems: readonly Message[] };

const refused = (...problems: Message[]): LessonReading => ({ ok: false, problems: problems.slice(0, MOST_PROBLEMS) });
const tooLong = () => refused(message('lesson-errors:too-long', { max: LESSON_LIMITS.characters }));

/** The problems are worded in the namespace `lesson-errors`. */
export function parseLesson(text: string): LessonReading {
  if (text.length > LESSON_LIMITS.characters) return tooLong();
  const json = text.replace(/^\uFEFF/, '');
  if (json.trim() === '') return refused(message('lesson-errors:empty'));
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refused(syntaxProblem(json));
  }
  return checked(value);
}

/** A value from a script may be anything at all, so it is read as the file that it would make. */
export function readLesson(value: unknown): LessonReading {
  let text: string;
  try {
    // Inside a list, even undefined is written as something.
    text = JSON.stringify([value]).slice(1, -1);
  } catch {
    return refused(message('lesson-errors:not-a-lesson'));
  }
  return parseLesson(text);
}

function checked(value: unknown): LessonReading {
  if (typeof value !== 'object' || !value || Array.isArray(value))
    return refused(message('lesson-errors:not-a-lesson'));
  if ('version' in value && typeof value.version === 'number' && value.version > NEWEST_VERSION) {
    return refused(message('lesson-errors:newer', { version: value.version, known: NEWEST_VERSION }));
  }
  const result = v.safeParse(lessonSchema, value, { abortPipeEarly: true });
  if (!result.success) return refused(...result.issues.map(problemOf));

  // Positions stay as they were written, and `$schema` is only for editors.
  const file = { ...(value as typeof result.output) };
  delete file.$schema;
  const lesson = withDefaults(file);
  const conflicts = conflictsIn(lesson);
  return conflicts.length > 0 ? refused(...conflicts) : { ok: true, lesson };
}
