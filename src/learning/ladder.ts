import { at, update } from '../core/lists';
import { answerTypeOf, type Answer, type Entry, type Input, type Key, type Tap } from './answers';
import { positionOf } from './answers/walk';
import type { Display } from './display';
import type { Prompt, Question } from './prompt';

/** After this many wrong answers they count together; after this many, the guide shows the answer. */
const TOGETHER = 2;
export const SHOWN = 3;

/** One prompt on its way up the hint ladder. Every wrong answer is one step, and the top step cannot be failed. */
export interface PromptState {
  readonly prompt: Prompt;
  /** Past the last question when all are answered. */
  readonly question: number;
  /** The answers given to each question. */
  readonly given: readonly (readonly Answer[])[];
  readonly entry: Entry;
  /** She is being led along the `together` walk. */
  readonly isLed: boolean;
  /** A worked example: the guide shows every answer. */
  readonly isExample: boolean;
}

/** What is on the screen for an open question. Unless it `isGuided`, nothing in it depends on the right answer. */
export interface HintStep {
  readonly display: Display;
  readonly inputKind: Input['kind'];
  readonly layout: 'strip' | 'picks';
  readonly keys: readonly Key[];
  /** The keys that can be pressed now. */
  readonly taps: readonly Tap[];
  readonly wrongTries: number;
  /** The number that her latest step reached; null before the first, and when she is not walking. */
  readonly counted: number | null;
  /** Only the right tap is left, so the guide may point at it. */
  readonly isGuided: boolean;
}

export const beginPrompt = (prompt: Prompt, isExample = false): PromptState => ({
  prompt,
  question: 0,
  given: prompt.questions.map(() => []),
  entry: [],
  isLed: false,
  isExample,
});

export const isAnswered = ({ prompt, question }: PromptState): boolean => question >= prompt.questions.length;

function openQuestion(state: PromptState) {
  const question = at(state.prompt.questions, state.question);
  const led = state.isLed ? question.together.walk : undefined;
  const input: Input = led ? { kind: 'walk', ...led } : question.input;
  return { question, led, input, type: answerTypeOf(input), wrong: at(state.given, state.question) };
}

export function hintStepOf(state: PromptState): HintStep {
  const { question, led, input, type, wrong } = openQuestion(state);
  const { entry } = state;
  const isGuided = led !== undefined || state.isExample || wrong.length >= SHOWN;
  const keys = type.keys(input, entry);
  const taps = isGuided
    ? [type.towards(input, entry, led?.until ?? at(question.answers, 0))]
    : type.taps(input, entry, wrong);
  const step = { inputKind: input.kind, layout: type.layout, keys, taps, wrongTries: wrong.length, isGuided };
  const display = displayAfter(question, wrong);
  if (input.kind !== 'walk') return { ...step, display, counted: null };

  const next = isGuided ? keys.find(({ tap }) => tap !== 'done' && taps.includes(tap)) : undefined;
  const shown = next ? leading(display, question, next) : display;
  if (entry.length === 0) return { ...step, display: shown, counted: null };
  const counted = positionOf(input, entry);
  const marks = { ...shown.marks, cursor: input.spots?.[counted] };
  return { ...step, display: { ...spendPips(shown, entry.length), marks }, counted };
}

export const slipsIn = ({ slips, input }: Question<Answer>, given: Answer | undefined) =>
  slips.filter(({ answer }) => given !== undefined && answerTypeOf(input).isSame(given, answer));

function displayAfter(question: Question<Answer>, wrong: readonly Answer[]): Display {
  const { ask, hint, together, shown } = question;
  const firstHelp = slipsIn(question, wrong[0])[0]?.response ?? hint;
  const { say, figure, equation, marks } = { ...ask, ...[ask, firstHelp, together, shown][wrong.length] };
  return { say, figure, equation, marks };
}

/** On a guided walk the next step is lit, and "tap the answer" waits until she stands on it. */
const leading = (display: Display, { shown, together }: Question<Answer>, { spot }: Key): Display => ({
  ...display,
  say: display.say === shown.say ? together.say : display.say,
  marks: spot === undefined ? display.marks : { ...display.marks, lit: [spot] },
});

/** Each step of a walk puts out one pip of the die. */
const spendPips = (display: Display, steps: number): Display => ({
  ...display,
  figure: display.figure?.map((icon) => (icon.kind === 'die' ? { ...icon, spent: Math.min(steps, icon.value) } : icon)),
});

/** Returns the same state for a tap that the step does not offer. */
export function respond(state: PromptState, tap: Tap): PromptState {
  if (isAnswered(state) || !hintStepOf(state).taps.includes(tap)) return state;
  const { question, led, input, type } = openQuestion(state);
  const pressed = type.press(input, state.entry, tap);
  if ('answer' in pressed) return score(state, question, pressed.answer);
  if (tap !== led?.until) return { ...state, entry: pressed.entry };
  // Led along the very walk that she was asked, she need not walk it once more: she only has to stop.
  const isSameWalk = question.input.kind === 'walk' && question.input.origin === led.origin;
  return { ...state, isLed: false, entry: isSameWalk ? pressed.entry : [] };
}

function score(state: PromptState, { input, answers, together }: Question<Answer>, answer: Answer): PromptState {
  const given = update(state.given, state.question, (earlier) => [...earlier, answer]);
  const next = { ...state, given, entry: [] };
  const isRight = answers.some((right) => answerTypeOf(input).isSame(answer, right));
  if (isRight) return { ...next, question: state.question + 1 };
  const hasWalk = together.walk !== undefined && together.walk.until !== together.walk.origin;
  return { ...next, isLed: hasWalk && at(given, state.question).length === TOGETHER };
}
