import type { BaseIssue } from 'valibot';
import { GAMES } from '../games/catalogue';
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

/** Only some engines say where the JSON broke. */
export function syntaxProblem(json: string, error: unknown): KeyedMessage {
  const position = /position (\d+)/.exec(String(error))?.[1];
  if (position === undefined) return message('lesson-errors:not-json');
  return message('lesson-errors:not-json-at', { row: json.slice(0, Number(position)).split('\n').length });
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
    ['example.position', lesson.example && positions.flaw(lesson.example.position, lesson)],
    ...lesson.positions.map((position, index) => [`positions[${index}]`, positions.flaw(position, lesson)] as const),
  ];
  return flaws.flatMap(([field, reason]) => (reason ? [message('lesson-errors:impossible', { field, reason })] : []));
}
