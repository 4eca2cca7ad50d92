import { at, update } from '../core/lists';
import { answerTypeOf, type Answer, type Entry, type Gesture, type Input, type Key, type Tap } from './answers';
import { positionOf } from './answers/walk';
import type { Display, Spot } from './display';
import { exampleHelp, helpAfter, onNumberLine, SHOWN, slowHelp, TOGETHER } from './help';
import type { Message } from './message';
import type { Prompt, Question } from './prompt';

/** One prompt on its way up the hint ladder. Every wrong answer is one step, and the top step cannot be failed. */
export interface PromptState {
  readonly prompt: Prompt;
  /** Past the last question when all are answered. */
  readonly question: number;
  /** The answers given to each question. */
  readonly given: readonly (readonly Answer[])[];
  readonly entry: Entry;
  /** The things that she has touched to count them, since her last answer. */
  readonly touched: readonly Spot[];
  /** How often she has asked to see the question's things again. */
  readonly replays: number;
  /** She is being led along the `together` walk. */
  readonly isLed: boolean;
  /** A worked example: she is led through the counting with her own hand, and then shown the answer. */
  readonly isExample: boolean;
  /** She is in a run of instant taps. One more miss, and the guide slows her down and shows the step. */
  readonly isHasty?: true;
}

/** What is on the screen for an open question. Unless it `isGuided`, nothing in it depends on the right answer. */
export interface HintStep {
  readonly display: Display;
  readonly inputKind: Input['kind'];
  /** `steps`: a walk that is made on the board, and needs only a button for the next step. */
  readonly layout: 'strip' | 'picks' | 'steps';
  readonly keys: readonly Key[];
  /** The keys that can be pressed now. */
  readonly taps: readonly Tap[];
  /** The things that she may still touch to count them. */
  readonly uncounted: readonly Spot[];
  readonly wrongTries: number;
  /** The number that her latest step or touch reached; null before the first. */
  readonly counted: number | null;
  /** Only the right tap is left, so the guide may point at it. */
  readonly isGuided: boolean;
  readonly takesGesture: boolean;
  readonly replay: Message | undefined;
}

export const REPLAY: Spot = 'replay';

function hasWalk(question: Question<Answer> | undefined): boolean {
  const walk = question?.together.walk;
  return walk !== undefined && walk.until !== walk.origin;
}

export const beginPrompt = (prompt: Prompt, isExample = false): PromptState => ({
  prompt,
  question: 0,
  given: prompt.questions.map(() => []),
  entry: [],
  touched: [],
  replays: 0,
  isLed: isExample && hasWalk(prompt.questions[0]),
  isExample,
});

export const isAnswered = ({ prompt, question }: PromptState): boolean => question >= prompt.questions.length;

/** The answers that would be right for one of its questions. */
export function rightAnswers({ prompt, given }: PromptState, index: number): readonly Answer[] {
  const { answers, isNew } = at(prompt.questions, index);
  const found = given.slice(0, index).flatMap((tries) => tries.slice(-1));
  return isNew ? answers.filter((answer) => !found.includes(answer)) : answers;
}

export function isRight(state: PromptState, index: number, answer: Answer): boolean {
  const type = answerTypeOf(at(state.prompt.questions, index).input);
  return rightAnswers(state, index).some((right) => type.isSame(answer, right));
}

function openQuestion(state: PromptState) {
  const question = at(state.prompt.questions, state.question);
  const led = state.isLed ? question.together.walk : undefined;
  const input = onNumberLine(led ? { kind: 'walk', ...led } : question.input);
  return { question, led, input, type: answerTypeOf(input), wrong: at(state.given, state.question) };
}

export function hintStepOf(state: PromptState): HintStep {
  const { question, led, input, type, wrong } = openQuestion(state);
  const { entry } = state;
  const isSlowed = state.isHasty === true && wrong.length > 0;
  const isGuided = led !== undefined || state.isExample || isSlowed || wrong.length >= SHOWN;
  const keys = type.keys(input, entry);
  const taps = isGuided
    ? [type.towards(input, entry, led?.until ?? at(rightAnswers(state, state.question), 0))]
    : type.taps(input, entry, wrong);
  const takesGesture = !isGuided && (type.takesGesture?.(input) ?? false);
  const step = {
    inputKind: input.kind,
    layout: type.layout,
    keys,
    taps,
    wrongTries: wrong.length,
    isGuided,
    takesGesture,
    replay: wrong.length === 0 ? question.replay : undefined,
  };
  const display = state.isExample
    ? exampleHelp(question, input, state)
    : isSlowed
      ? slowHelp(question, input)
      : helpAfter(question, input, wrong);
  if (input.kind !== 'walk') {
    const { touched } = state;
    const uncounted = isGuided ? [] : (question.things?.spots.filter((spot) => !touched.includes(spot)) ?? []);
    const counted = type.counted?.(input, entry, wrong.length > 0) ?? null;
    if (touched.length === 0) return { ...step, display, uncounted, counted };
    const marks = { ...display.marks, counted: touched };
    return { ...step, display: { ...display, marks }, uncounted, counted: touched.length };
  }

  const next = isGuided ? keys.find(({ tap }) => tap !== 'done' && taps.includes(tap)) : undefined;
  const shown = next ? leading(display, question, next) : display;
  // The strip is there to straighten out a track, for a child who reads its numerals.
  const needsStrip = state.prompt.level > 1 && !question.things && !display.marks?.aid;
  const walking = { ...step, layout: needsStrip ? step.layout : 'steps', uncounted: [] } as const;
  if (entry.length === 0) return { ...walking, display: shown, counted: null };
  const counted = positionOf(input, entry);
  const passed = entry
    .flatMap((number) => input.spots?.[number] ?? [])
    .filter((spot) => question.things?.spots.includes(spot));
  const marks = { ...shown.marks, cursor: input.spots?.[counted], ...(passed.length > 0 && { counted: passed }) };
  return { ...walking, display: { ...spendPips(shown, entry.length), marks }, counted };
}

/** Returns the same state for a thing that cannot be counted now. */
export function touch(state: PromptState, spot: Spot): PromptState {
  if (isAnswered(state)) return state;
  const { uncounted, replay } = hintStepOf(state);
  if (replay && spot === REPLAY) return { ...state, replays: state.replays + 1 };
  return uncounted.includes(spot) ? { ...state, touched: [...state.touched, spot] } : state;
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
export function respond(state: PromptState, tap: Tap | Gesture): PromptState {
  if (isAnswered(state)) return state;
  const { taps, takesGesture } = hintStepOf(state);
  const { question, led, input, type } = openQuestion(state);
  const pressed =
    typeof tap === 'object'
      ? takesGesture && type.gesture?.(input, state.entry, tap)
      : taps.includes(tap) && type.press(input, state.entry, tap);
  if (!pressed) return state;
  if ('answer' in pressed) return score(state, question, pressed.answer);
  if (tap !== led?.until) return { ...state, entry: pressed.entry };
  // Led along the very walk that she was asked, she need not walk it once more: she only has to stop.
  const isSameWalk = question.input.kind === 'walk' && question.input.origin === led.origin;
  return { ...state, isLed: false, entry: isSameWalk ? pressed.entry : [] };
}

function score(state: PromptState, question: Question<Answer>, answer: Answer): PromptState {
  const { prompt, entry } = state;
  const given = update(state.given, state.question, (earlier) => [...earlier, answer]);
  const next = { ...state, given, entry: [], touched: [] };
  const isLast = state.question + 1 === prompt.questions.length;
  const isGood = isRight(state, state.question, answer);
  // What she laid out stays, right or wrong, so that nothing tells which it was.
  if (prompt.isUnaided && (isLast || !isGood)) return { ...next, entry, question: prompt.questions.length };
  if (isGood) return { ...next, question: state.question + 1 };
  if (answerTypeOf(question.input).keepsEntry) return { ...next, entry };
  return { ...next, isLed: hasWalk(question) && at(given, state.question).length === TOGETHER };
}
