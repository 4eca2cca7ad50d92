import { at, range, sum } from '../core/lists';
import { estimatesAt, levelsOf } from '../learning/estimates';
import { bySkill, LEVELS, SKILLS, type Levels } from '../learning/skills';
import { checksum } from './checksum';
import { carryOver } from './learner-state';
import type { ProgressStore } from './store';

/** Crockford's base 32: no I, L, O or U, which are read as their look-alikes. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOK_ALIKES = { typed: 'АВСЕЁНКМОРТХУЗБІOILU', meant: 'ABCEEHKM0PTXY361011V' };

/** Each of these costs one bit, by its place: never reorder them. Any other lesson adds three characters. */
const FIRST_LESSONS = [
  'chase-further',
  'chase-hops',
  'chase-hops-left',
  'chase-how-many',
  'chase-landing',
  'chase-through-ten',
  'potion-count-back',
  'potion-make-ten',
  'potion-more',
  'potion-pairs',
  'potion-sort',
  'potion-strengths',
  'potion-whole-score',
  'race-big-sums',
  'race-catch-up',
  'race-circles',
  'race-count-on',
  'race-pips',
  'race-sums',
];

const VERSION = 0;
const VERSIONS = 3;
/** Room for the picture's place in the list of pictures. */
const PICTURES = 39;
const WIDTH = { head: 5, lessons: 4, other: 3, check: 3 };
const MOST_OTHERS = 20;
const LONGEST_INPUT = 400;

export interface Carried {
  readonly levels: Levels;
  readonly picture: number;
  readonly lessons: readonly string[];
}

export type CodeReading =
  /** `unknown` counts completed lessons that this device does not have. */
  | ({ readonly ok: true; readonly unknown: number } & Carried)
  | { readonly ok: false; readonly cause: 'length' | 'mistyped' | 'newer' }
  | { readonly ok: false; readonly cause: 'character'; readonly character: string };

const digitAt = (number: number, base: number, place: number) => Math.floor(number / base ** place) % base;

const write = (number: number, width: number) =>
  range(1, width)
    .map((place) => DIGITS.charAt(digitAt(number, DIGITS.length, width - place)))
    .join('');

const read = (text: string) =>
  text.split('').reduce((number, digit) => number * DIGITS.length + DIGITS.indexOf(digit), 0);

/** A polynomial modulo a prime: it catches every wrong character and every swap of neighbours. */
const checkOf = (body: string) =>
  write(
    body.split('').reduce((check, digit) => (check * 37 + DIGITS.indexOf(digit)) % 32_749, 1),
    WIDTH.check,
  );

const tagOf = (lesson: string) => write(checksum(lesson), WIDTH.other);

export function writeCode({ levels, picture, lessons }: Carried): string {
  const packed = sum(SKILLS.map((skill, place) => (levels[skill] - 1) * LEVELS.length ** place));
  const head = (packed * PICTURES + (Math.max(0, picture) % PICTURES)) * VERSIONS + VERSION;
  const done = sum(FIRST_LESSONS.map((lesson, place) => (lessons.includes(lesson) ? 2 ** place : 0)));
  const others = lessons.filter((lesson) => !FIRST_LESSONS.includes(lesson)).slice(0, MOST_OTHERS);
  const body = write(head, WIDTH.head) + write(done, WIDTH.lessons) + others.map(tagOf).join('');
  return (body + checkOf(body)).replace(/.{4}(?=.)/g, '$&-');
}

/** `lessonIds` are the lessons that this device has. */
export function readCode(typed: string, lessonIds: readonly string[]): CodeReading {
  if (typed.length > LONGEST_INPUT) return { ok: false, cause: 'length' };
  const characters = Array.from(typed.toUpperCase().replace(/[\s\p{Pd}\p{Cf}._−]/gu, ''));
  const digits = characters.map((one) => LOOK_ALIKES.meant[LOOK_ALIKES.typed.indexOf(one)] ?? one);
  const character = digits.find((digit) => !DIGITS.includes(digit));
  if (character !== undefined) return { ok: false, cause: 'character', character };

  const code = digits.join('');
  const body = code.slice(0, -WIDTH.check);
  const spare = body.length - WIDTH.head - WIDTH.lessons;
  if (spare < 0 || spare % WIDTH.other !== 0) return { ok: false, cause: 'length' };
  if (body + checkOf(body) !== code) return { ok: false, cause: 'mistyped' };
  const head = read(body.slice(0, WIDTH.head));
  if (head % VERSIONS !== VERSION) return { ok: false, cause: 'newer' };

  const packed = Math.floor(head / VERSIONS / PICTURES);
  const done = read(body.slice(WIDTH.head, WIDTH.head + WIDTH.lessons));
  const tags: readonly string[] = body.slice(WIDTH.head + WIDTH.lessons).match(/.{3}/g) ?? [];
  const others = lessonIds.filter((lesson) => !FIRST_LESSONS.includes(lesson) && tags.includes(tagOf(lesson)));
  return {
    ok: true,
    levels: bySkill((skill) => at(LEVELS, digitAt(packed, LEVELS.length, SKILLS.indexOf(skill)))),
    picture: Math.floor(head / VERSIONS) % PICTURES,
    lessons: [...FIRST_LESSONS.filter((_, place) => digitAt(done, 2, place) === 1), ...others],
    unknown: Math.max(0, tags.length - others.length),
  };
}

/** Her answers and lessons stay; her levels go on from the code's. */
export function applyCode(store: ProgressStore, child: string, { levels, lessons }: Carried): void {
  const estimates = store.estimates(child);
  const own = levelsOf(estimates);
  const isSame = SKILLS.every((skill) => own[skill] === levels[skill]);
  carryOver(store, child, { at: Infinity, estimates: isSame ? estimates : estimatesAt(levels) }, lessons);
}
