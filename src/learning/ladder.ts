import { at, last, range, unique, update } from '../core/lists';
import type { AttemptOutcome, Result } from './attempt';
import type { Display, Spot } from './display';
import type { Input, Prompt, Question, Walk } from './prompt';

/** A number is a cell or an option; `done` ends a walk; `helped` is the adult's mark, and turns on and off. */
export type Tap = number | 'done' | 'helped';

const TOGETHER = 2;
const SHOWN = 3;

/** One prompt on its way up the hint ladder. Every wrong answer is one rung, and the top rung cannot be failed. */
export interface Asking {
  readonly prompt: Prompt;
  /** Past the last question when all are answered. */
  readonly question: number;
  /** The answers given to each question. */
  readonly given: readonly (readonly number[])[];
  /** How far she has walked; null before the first step. */
  readonly walked: number | null;
  /** She is being led along the `together` walk. */
  readonly isLed: boolean;
  readonly isHelped: boolean;
  /** A worked example: the guide shows every answer. */
  readonly isExample: boolean;
}

/** What is on the screen for an open question. */
export interface Rung {
  readonly display: Display;
  readonly input: Input;
  readonly wrongTries: number;
  /** Where the walk stands; null when the input is no walk. */
  readonly position: number | null;
  /** All that can be tapped now. */
  readonly taps: readonly (number | 'done')[];
  /** Only the right tap is left, so the guide may point at it. */
  readonly isGuided: boolean;
}

export const beginAsking = (prompt: Prompt, isExample = false): Asking => ({
  prompt,
  question: 0,
  given: prompt.questions.map(() => []),
  walked: null,
  isLed: false,
  isHelped: false,
  isExample,
});

export const isAnswered = ({ prompt, question }: Asking): boolean => question >= prompt.questions.length;

export function rungOf(asking: Asking): Rung {
  const question = at(asking.prompt.questions, asking.question);
  const wrong = at(asking.given, asking.question);
  const led = asking.isLed ? question.together.walk : undefined;
  const input: Input = led ? { kind: 'walk', ...led } : question.input;
  const isGuided = led !== undefined || asking.isExample || wrong.length >= SHOWN;
  const goal = led?.until ?? at(question.answers, 0);
  const display = displayAfter(question, wrong);
  const wrongTries = wrong.length;

  if (input.kind !== 'walk') {
    const values = input.kind === 'pick' ? range(input.from, input.to) : input.options.map(({ value }) => value);
    const taps = isGuided ? [goal] : values.filter((value) => !wrong.includes(value));
    return { display, input, wrongTries, position: null, taps, isGuided };
  }

  const position = asking.walked ?? input.origin;
  const next = position + input.direction;
  const onward = next >= input.from && next <= input.to ? [next] : [];
  // "Done" before the first step is a stray tap, not an answer, unless staying put is right.
  const done = asking.walked !== null || question.answers.includes(position) ? (['done'] as const) : [];
  const taps = !isGuided ? [...onward, ...done] : position === goal ? done : onward;
  const shown = isGuided && position !== goal ? leading(display, question, wrongTries, input.spots?.[next]) : display;
  return { display: walkDisplay(shown, input, position), input, wrongTries, position, taps, isGuided };
}

function displayAfter(question: Question, wrong: readonly number[]): Display {
  const { ask, slips, hint, together, shown } = question;
  if (wrong.length === 0) return ask;
  if (wrong.length >= TOGETHER) return { ...ask, ...(wrong.length >= SHOWN ? shown : together) };
  return { ...ask, ...(slips.find(({ answer }) => answer === wrong[0])?.response ?? hint) };
}

/** On a guided walk the next step is lit, and "tap the answer" waits until she stands on it. */
const leading = (display: Display, question: Question, wrongTries: number, next: Spot | undefined): Display => ({
  ...display,
  say: wrongTries >= SHOWN ? question.together.say : display.say,
  marks: next === undefined ? display.marks : { ...display.marks, lit: [next] },
});

/** Each step moves the cursor on the board and puts out one pip of the die. */
function walkDisplay(display: Display, walk: Walk, position: number): Display {
  const steps = Math.abs(position - walk.origin);
  if (steps === 0) return display;
  return {
    ...display,
    figure: display.figure?.map((icon) =>
      icon.kind === 'die' ? { ...icon, spent: Math.min(steps, icon.value) } : icon,
    ),
    marks: { ...display.marks, cursor: walk.spots?.[position] },
  };
}

/** A tap that the rung does not offer changes nothing. */
export function respond(asking: Asking, tap: Tap): Asking {
  if (isAnswered(asking)) return asking;
  if (tap === 'helped') return { ...asking, isHelped: !asking.isHelped };
  const { taps, position } = rungOf(asking);
  if (!taps.includes(tap)) return asking;
  if (tap === 'done') return position === null ? asking : answer(asking, position);
  return position === null ? answer(asking, tap) : step(asking, tap);
}

function step(asking: Asking, walked: number): Asking {
  const { together, input } = at(asking.prompt.questions, asking.question);
  if (!asking.isLed || walked !== together.walk?.until) return { ...asking, walked };
  // Led along the very walk that she was asked, she need not walk it once more: she only has to stop.
  const isSameWalk = input.kind === 'walk' && input.origin === together.walk.origin;
  return { ...asking, isLed: false, walked: isSameWalk ? walked : null };
}

function answer(asking: Asking, value: number): Asking {
  const { answers, together } = at(asking.prompt.questions, asking.question);
  const given = update(asking.given, asking.question, (earlier) => [...earlier, value]);
  const next = { ...asking, given, walked: null };
  if (answers.includes(value)) return { ...next, question: asking.question + 1 };
  const hasWalk = together.walk !== undefined && together.walk.until !== together.walk.origin;
  return { ...next, isLed: hasWalk && at(given, asking.question).length === TOGETHER };
}

/** Takes an answered prompt that had at least one question. */
export function resultOf(asking: Asking): Result {
  const { kind, skill, level, numbers, questions } = asking.prompt;
  const tries = questions.map((question, index) => ({ question, given: at(asking.given, index) }));
  const { given } = tries.find((each) => each.given.length > 1) ?? last(tries);
  const slips = tries.flatMap((each) => each.question.slips.filter((slip) => slip.answer === each.given[0]));
  return {
    kind,
    skill,
    level,
    numbers,
    outcome: outcomeOf(asking),
    expected: last(given),
    given,
    slips: unique(slips.map(({ slip }) => slip)),
    chances: unique(questions.flatMap((question) => question.slips.map(({ slip }) => slip))),
  };
}

function outcomeOf({ given, isHelped }: Asking): AttemptOutcome {
  const mostWrong = Math.max(...given.map((answers) => answers.length - 1));
  if (isHelped) return 'helped';
  return mostWrong === 0 ? 'first-try' : mostWrong < SHOWN ? 'hinted' : 'shown';
}
