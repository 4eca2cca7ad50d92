import { ACTIVITY_IDS, activityOf, AIDS, FORMS } from '../activities/menu';
import type { Lesson, LessonEntry } from '../course/lesson';
import { MAX_SEATS, MIN_SEATS } from '../core/seats';
import { MENU } from '../games/menu';
import { BOT_STYLES, RULE_SETS, SCORINGS } from '../games/options';
import { message, type Message } from '../learning/message';
import { LEVELS } from '../learning/skills';
import { LANGUAGES } from '../i18n/index';
import { COURSE, isAsLoaded } from '../files/course-index';

interface Reader<T> {
  /** Undefined for a bad value. */
  read(text: string): T | undefined;
  readonly allowed: Message & { key: string };
}

const listOf = (values: readonly (string | number)[]) => message('app:setting.oneOf', { values: values.join(', ') });

const oneOf = <T extends string | number>(values: readonly T[]): Reader<T> => ({
  read: (text) => values.find((value) => String(value) === text),
  allowed: listOf(values),
});

const integer = (min: number, max: number): Reader<number> => ({
  read: (text) => (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
  allowed: message('app:setting.integer', { min, max }),
});

export const SEAT_KINDS = ['child', 'bot', 'team'] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

const players: Reader<SeatKind[]> = {
  read(text) {
    const words = text.split(',');
    const kinds = words.flatMap((word) => oneOf(SEAT_KINDS).read(word.trim()) ?? []);
    return kinds.length === words.length && kinds.length >= MIN_SEATS && kinds.length <= MAX_SEATS ? kinds : undefined;
  },
  allowed: message('app:setting.players', { min: MIN_SEATS, max: MAX_SEATS, values: SEAT_KINDS.join(', ') }),
};

const lesson: Reader<LessonEntry> = {
  read: (text) => COURSE.find(({ id }) => id === text),
  allowed: listOf(COURSE.map(({ id }) => id)),
};

const challenge: Reader<number | 'untimed'> = {
  read: (text) => (text === 'untimed' ? text : integer(1, 60).read(text)),
  allowed: message('app:setting.challenge', { min: 1, max: 60 }),
};

const origin: Reader<string> = {
  read: (text) => (/^https?:\/\/[^/?#*\s]+\/?$/i.test(text) ? text : undefined),
  allowed: message('app:setting.origin'),
};

const onOff = oneOf(['on', 'off']);

const READERS = {
  lang: oneOf(Object.keys(LANGUAGES)),
  lesson,
  game: oneOf(MENU),
  activity: oneOf([...ACTIVITY_IDS, 'check' as const]),
  form: oneOf([...FORMS.map(({ kind }) => kind), ...AIDS]),
  tasks: integer(1, 30),
  rules: oneOf(RULE_SETS),
  scoring: oneOf(SCORINGS),
  players,
  bots: oneOf(BOT_STYLES),
  level: oneOf(LEVELS),
  seed: integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  minutes: integer(1, 600),
  rounds: integer(1, 999),
  first: oneOf([1, 2, 3, 4, 'roll-off']),
  hands: oneOf(['secret', 'open']),
  challenge,
  prompts: onOff,
  tutorial: onOff,
  motion: onOff,
  sound: onOff,
  renderer: oneOf(['webgl', 'canvas']),
  host: origin,
  who: oneOf(['ask']),
  seats: oneOf(['shared', 'own']),
  screen: oneOf(['home', 'adult', 'homework']),
};

export type UrlSettings = {
  readonly [Name in keyof typeof READERS]?: Exclude<ReturnType<(typeof READERS)[Name]['read']>, undefined>;
};

const LONGEST_QUOTED = 40;

/** Names that are not ours are ignored, since an LMS adds its own. */
export function readUrlSettings(query: URLSearchParams): { settings: UrlSettings; problems: Message[] } {
  const settings: Record<string, unknown> = {};
  const problems: Message[] = [];
  for (const [name, reader] of Object.entries(READERS)) {
    const text = query.get(name);
    if (text === null) continue;
    const value = reader.read(text.trim());
    if (value !== undefined) settings[name] = value;
    else
      problems.push(
        message('app:setting.bad', { name, value: text.slice(0, LONGEST_QUOTED), allowed: reader.allowed }),
      );
  }
  const { activity, form } = settings as UrlSettings;
  if (form && activityOf(form).id !== activity)
    problems.push(message('app:setting.form', { form, activity: activityOf(form).id }));
  return { settings, problems };
}

/** The settings that make one link a different match from another; language, sound and the like do not. */
export function linkIdentity(settings: UrlSettings, lesson: Lesson | null): string {
  const { game, activity, form, tasks, rules, scoring, players, bots, level, seed, minutes, rounds, first, hands } =
    settings;
  return JSON.stringify({
    lesson: lesson ? lessonIdentity(lesson) : undefined,
    game,
    rules,
    scoring,
    players,
    bots,
    level,
    seed,
    minutes,
    rounds,
    first,
    hands,
    activity,
    form,
    tasks,
  });
}

/** An edited lesson keeps its id, but must not resume a match that was begun under the old one. */
function lessonIdentity(lesson: Lesson): string {
  if (isAsLoaded(lesson)) return lesson.id;
  const hash = Array.from(JSON.stringify(lesson)).reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 0);
  return `${lesson.id}:${(hash >>> 0).toString(36)}`;
}
