import { parse, type ParseError } from 'jsonc-parser';
import type { BaseIssue } from 'valibot';
import { seededRng } from '../core/rng';
import { dieSides } from '../core/rules';
import { MIN_SEATS } from '../core/seats';
import { GAMES } from '../games/catalogue';
import type { Demo } from '../games/game';
import { allowedBy, flaw } from '../games/fields';

import { message, type KeyedMessage } from '../learning/message';
import type { Lesson } from './lesson';

const LONGEST_QUOTE = 60;

const clipped = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** Such as `positions[0].potions[1].wrong`. */
const fieldOf = (issue: BaseIssue<unknown>): string =>
  (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${clipped(String(key))}`))
    .join('')
    .slice(1);

function quoted(value: unknown): string {
  try {
    return clipped(JSON.stringify(value));
  } catch {
    // Nested too deeply to be written out.
    return '…';
  }
}

export function problemOf(issue: BaseIssue<unknown>): KeyedMessage {
  const values = { field: fieldOf(issue), allowed: allowedBy(issue) };
  if (issue.expected === 'never') return message('lesson-errors:unknown', values);
  if (issue.input === undefined) return message('lesson-errors:missing', values);
  return message('lesson-errors:wrong', { ...values, given: quoted(issue.input) });
}

/** `JSON.parse` says where a text broke only in some engines, and only for some faults. */
export function syntaxProblem(json: string): KeyedMessage {
  const errors: ParseError[] = [];
  try {
    parse(json, errors, { disallowComments: true });
  } catch {
    // Nested too deeply to be followed.
  }
  const offset = errors[0]?.offset;
  if (offset === undefined) return message('lesson-errors:not-json');
  const row = json.slice(0, offset).split('\n').length;
  const hasCurlyQuotes = /[“”„«»‘’]/.test(json.slice(offset).split('\n', 1).join());
  return message(hasCurlyQuotes ? 'lesson-errors:curly-quotes' : 'lesson-errors:not-json-at', { row });
}

export function diceFlaw(lesson: Lesson, { dice, otherDice = [] }: Demo): KeyedMessage | null {
  const { rules } = GAMES[lesson.game];
  const max = dieSides(rules, rules.setup(MIN_SEATS, { ...lesson, first: 0 }, seededRng(0)));
  return [...dice, ...otherDice].some((value) => value > max) ? flaw('no-such-roll', { max }) : null;
}

/** Fields that are each well formed, but cannot be played together. */
export function conflictsIn(lesson: Lesson): KeyedMessage[] {
  const { positions, traits } = GAMES[lesson.game];
  const flaws: (readonly [string, KeyedMessage | null])[] = [
    ['players', lesson.players.includes('child') ? null : flaw('no-child')],
    [
      'rollOff',
      lesson.rollOff && !traits.options.includes('rollOff') ? flaw('no-roll-off', { game: lesson.game }) : null,
    ],
    ['activityOnly', lesson.activityOnly && !lesson.activity ? flaw('no-activity') : null],
    ['example.position', lesson.example && positions.flaw(lesson.example.position, lesson)],
    ['example.dice', lesson.example && diceFlaw(lesson, lesson.example)],
    ...lesson.positions.map((position, index) => [`positions[${index}]`, positions.flaw(position, lesson)] as const),
  ];
  return flaws.flatMap(([field, reason]) => (reason ? [message('lesson-errors:impossible', { field, reason })] : []));
}
