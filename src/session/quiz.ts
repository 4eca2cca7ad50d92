import { at, sum } from '../core/lists';
import type { Seat } from '../core/seats';
import { observe } from '../learning/estimates';
import { beginAsking, isAnswered, respond, resultOf, type Asking, type Tap } from '../learning/ladder';
import type { Brief, Moment, Prompt } from '../learning/prompt';
import { briefFor } from '../learning/tutor';
import { isRehearsal } from './plan';
import {
  gameOf,
  partOf,
  peopleSeats,
  placeAt,
  seatsOf,
  shownView,
  tallyAt,
  type Quiz,
  type Sitting,
  type Story,
  type Tally,
} from './state';

export function nextMoment(sitting: Sitting): Moment | null {
  const step = sitting.match.steps[sitting.shown];
  return step ? gameOf(sitting).moment(step.event, shownView(sitting)) : null;
}

function askedSeat(sitting: Sitting, moment: Moment): Seat | undefined {
  const people = peopleSeats(sitting);
  if (people.includes(moment.seat)) return moment.seat;
  const bots = seatsOf(sitting).filter((seat) => !people.includes(seat));
  return moment.shared ? people[bots.indexOf(moment.seat) % people.length] : undefined;
}

const changeTally = (sitting: Sitting, seat: Seat, change: (tally: Tally) => Partial<Tally>): Sitting => ({
  ...sitting,
  tallies: sitting.tallies.map((tally, place) =>
    tally && place === placeAt(sitting, seat) ? { ...tally, ...change(tally) } : tally,
  ),
});

/** Lets the tutor decide, once, whether prompts stand before the next event. */
export function openQuiz(sitting: Sitting): Sitting {
  const moment = sitting.prompts ? nextMoment(sitting) : null;
  const seat = moment ? askedSeat(sitting, moment) : undefined;
  const tally = seat === undefined ? null : tallyAt(sitting, seat);
  if (!moment || seat === undefined || !tally) return sitting;

  const brief = briefFor(moment, tally, sitting.plan.lesson);
  if (!brief) return changeTally(sitting, seat, () => ({ askedInARow: 0, passedInARow: tally.passedInARow + 1 }));
  const opened = { ...sitting, quiz: { seat, brief, prompt: 0, taps: [] } };
  if (promptsOf(sitting, opened.quiz, moment).length === 0) return sitting;
  if (isRehearsal(partOf(sitting))) return opened;
  return changeTally(opened, seat, () => ({ askedInARow: tally.askedInARow + 1, passedInARow: 0 }));
}

// A brief belongs to one moment and a quiz never changes, so what follows from them is worked out only once.
const builtPrompts = new WeakMap<Brief, readonly Prompt[]>();
const askings = new WeakMap<Quiz, Asking>();

function promptsOf(sitting: Sitting, { brief, seat }: Quiz, known?: Moment): readonly Prompt[] {
  const built = builtPrompts.get(brief);
  if (built) return built;
  const moment = known ?? nextMoment(sitting);
  const prompts = moment?.prompts({ ...brief, brisk: moment.seat !== seat }) ?? [];
  builtPrompts.set(brief, prompts);
  return prompts;
}

export const askingOf = (sitting: Sitting, quiz: Quiz): Asking =>
  askings.get(quiz) ??
  quiz.taps.reduce(respond, beginAsking(at(promptsOf(sitting, quiz), quiz.prompt), isRehearsal(partOf(sitting))));

export function tapQuiz(sitting: Sitting, quiz: Quiz, tap: Tap): Sitting {
  const before = askingOf(sitting, quiz);
  const asking = respond(before, tap);
  if (asking === before) return sitting;
  const tapped = { ...sitting, quiz: { ...quiz, taps: [...quiz.taps, tap] } };
  askings.set(tapped.quiz, asking);
  const counts = isAnswered(asking) && !asking.isExample && sitting.log.length > sitting.repeatsUntil;
  return counts ? record(tapped, quiz.seat, asking) : tapped;
}

/** Moves past a prompt's conclusion, to the next prompt or to the event itself. */
export function leavePrompt(sitting: Sitting, quiz: Quiz): Sitting {
  const prompt = quiz.prompt + 1;
  return { ...sitting, quiz: prompt < promptsOf(sitting, quiz).length ? { ...quiz, prompt, taps: [] } : null };
}

export const answerCount = (story: Story): number => sum(story.tallies.map((tally) => tally?.asked ?? 0));

function record(sitting: Sitting, seat: Seat, asking: Asking): Sitting {
  const result = resultOf(asking);
  const answer = { player: placeAt(sitting, seat), index: answerCount(sitting), result };
  return changeTally({ ...sitting, answer, recordedAt: sitting.log.length }, seat, (tally) => ({
    estimates: observe(tally.estimates, result),
    asked: tally.asked + 1,
    firstTry: tally.firstTry + (result.outcome === 'first-try' ? 1 : 0),
    skills: { ...tally.skills, [result.skill]: (tally.skills[result.skill] ?? 0) + 1 },
  }));
}
