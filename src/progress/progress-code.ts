import { AVATARS } from '../art/avatar-ids';
import { sum } from '../core/lists';
import { bitsOf, digitAt, DIGITS, numberOf, readBits, readNumber, writeBits, writeNumber } from './base32';
import { checksum } from './checksum';
import { ID_TABLE, type IdTable } from './id-table';

const LOOK_ALIKES = { typed: 'АВСЕЁНКМОРТХУЗБІOILU', meant: 'ABCEEHKM0PTXY361011V' };

// Both versions have this frame, so that release 0.1 can tell a newer code from a mistyped one: a head, whose
// remainder by `VERSIONS` is the version less one; four characters and then any number of threes; and the check.
const WIDTH = { head: 5, least: 4, step: 3, check: 3 };
const VERSIONS = 3;
/** The bits of the head's fields, in their order. */
const HEAD = { picture: 7, pinned: 4, skills: 6, steps: 6 };
const LEVEL_BITS = 3;
const V1 = { pictures: 39, skills: 7, levels: 6 };
const LONGEST_INPUT = 1000;
/** As many as a code of that length can hold with its dashes. */
const MOST_OTHERS = 200;

export interface Carried {
  /** By skill. A code from another version may have more skills than this one, or fewer. */
  readonly levels: Readonly<Record<string, number>>;
  readonly pinned: number | null;
  /** Null for a picture that this version lacks. */
  readonly avatar: string | null;
  readonly lessons: readonly string[];
}

export type CodeReading =
  /** `unknown` counts completed lessons that this device does not have. */
  | ({ readonly ok: true; readonly unknown: number } & Carried)
  | { readonly ok: false; readonly cause: 'length' | 'mistyped' | 'newer' }
  | { readonly ok: false; readonly cause: 'character'; readonly character: string };

/** A polynomial modulo a prime: it catches every wrong character and every swap of neighbours. */
const checkOf = (body: string) =>
  writeNumber(
    body.split('').reduce((check, digit) => (check * 37 + DIGITS.indexOf(digit)) % 32_749, 1),
    WIDTH.check,
  );

/** Stands for a lesson that is not in the table. */
const tagOf = (lesson: string) => writeNumber(checksum(lesson), WIDTH.step);

export function writeCode({ levels, pinned, avatar, lessons }: Carried, table: IdTable = ID_TABLE): string {
  const bits = writeBits([
    ...table.skills.flatMap((skill) => bitsOf((levels[skill] ?? 1) - 1, LEVEL_BITS)),
    ...table.lessons.map((lesson) => Number(lessons.includes(lesson))),
  ]);
  const steps = Math.max(0, Math.ceil((bits.length - WIDTH.least) / WIDTH.step));
  const head = numberOf([
    ...bitsOf(Math.max(0, AVATARS.indexOf(avatar ?? '')), HEAD.picture),
    ...bitsOf(pinned ?? 0, HEAD.pinned),
    ...bitsOf(table.skills.length, HEAD.skills),
    ...bitsOf(steps, HEAD.steps),
  ]);
  const others = lessons.filter((lesson) => !table.lessons.includes(lesson)).slice(0, MOST_OTHERS);
  const body = [
    writeNumber(head * VERSIONS + 1, WIDTH.head),
    bits.padEnd(WIDTH.least + steps * WIDTH.step, '0'),
    ...others.map(tagOf),
  ].join('');
  return (body + checkOf(body)).replace(/.{4}(?=.)/g, '$&-');
}

/** `levels` and `done` go by places in the table. */
function fieldsOfV1(head: number, rest: string) {
  const packed = Math.floor(head / V1.pictures);
  return {
    picture: head % V1.pictures,
    pinned: 0,
    levels: Array.from({ length: V1.skills }, (_, place) => digitAt(packed, V1.levels, place) + 1),
    done: bitsOf(readNumber(rest.slice(0, WIDTH.least)), 20),
    tags: rest.slice(WIDTH.least),
  };
}

function fieldsOf(head: number, rest: string) {
  const headBits = bitsOf(head, sum(Object.values(HEAD)));
  const [picture = 0, pinned = 0, skills = 0, steps = 0] = Object.values(HEAD).map((width) =>
    numberOf(headBits.splice(0, width)),
  );
  const end = WIDTH.least + steps * WIDTH.step;
  const bits = readBits(rest.slice(0, end));
  const levels = Array.from({ length: skills }, () => numberOf(bits.splice(0, LEVEL_BITS)) + 1);
  return { picture, pinned, levels, done: bits, tags: rest.slice(end) };
}

/** `lessonIds` are the lessons that this device has. */
export function readCode(typed: string, lessonIds: readonly string[], table: IdTable = ID_TABLE): CodeReading {
  if (typed.length > LONGEST_INPUT) return { ok: false, cause: 'length' };
  const characters = Array.from(typed.toUpperCase().replace(/[\s\p{Pd}\p{Cf}._−]/gu, ''));
  const digits = characters.map((one) => LOOK_ALIKES.meant[LOOK_ALIKES.typed.indexOf(one)] ?? one);
  const character = digits.find((digit) => !DIGITS.includes(digit));
  if (character !== undefined) return { ok: false, cause: 'character', character };

  const code = digits.join('');
  const body = code.slice(0, -WIDTH.check);
  const spare = body.length - WIDTH.head - WIDTH.least;
  if (spare < 0 || spare % WIDTH.step !== 0) return { ok: false, cause: 'length' };
  if (body + checkOf(body) !== code) return { ok: false, cause: 'mistyped' };
  const head = readNumber(body.slice(0, WIDTH.head));
  const read = [fieldsOfV1, fieldsOf][head % VERSIONS];
  if (!read) return { ok: false, cause: 'newer' };

  const { picture, pinned, levels, done, tags } = read(Math.floor(head / VERSIONS), body.slice(WIDTH.head));
  const tagged: readonly string[] = tags.match(/.{3}/g) ?? [];
  const lessons = [
    ...table.lessons.filter((_, place) => done[place] === 1),
    ...lessonIds.filter((lesson) => !table.lessons.includes(lesson) && tagged.includes(tagOf(lesson))),
  ];
  return {
    ok: true,
    levels: Object.fromEntries(table.skills.slice(0, levels.length).map((skill, place) => [skill, levels[place] ?? 1])),
    pinned: pinned || null,
    avatar: AVATARS[picture] ?? null,
    lessons,
    unknown: Math.max(0, sum(done) + tagged.length - lessons.length),
  };
}
