import { at, leaders } from '../core/lists';
import { seededRng } from '../core/rng';
import type { Outcome } from '../core/rules';
import { allSeats } from '../core/seats';
import type { Plan } from './plan';
import { isPerson, type Person } from './players';
import { partOf, replayStory, seatsOf, streamOf, type Sitting, type Story, type Tally } from './state';

const freshTally = ({ estimates, pinned }: Person): Tally => ({
  estimates,
  pinned,
  asked: 0,
  askedInARow: 0,
  passedInARow: 0,
  firstTry: 0,
  skills: {},
});

const freshPart = (plan: Plan, part: number) => ({
  part,
  // Free play opens on the die; everything else is introduced first.
  isBegun: part === 0 && plan.lesson === null && at(plan.parts, 0).purpose === 'match',
  log: [],
  shown: 0,
  quiz: null,
  luck: seededRng(plan.seed, streamOf({ plan, part }, 'bots')).state(),
  recordedAt: 0,
  repeatsUntil: 0,
});

export const startSitting = (plan: Plan, prompts = true): Sitting =>
  replayStory({
    plan,
    prompts,
    seconds: 0,
    seating: allSeats(plan.players.length),
    tallies: plan.players.map((player) => (isPerson(player) ? freshTally(player) : null)),
    outcomes: [],
    isFinished: false,
    ...freshPart(plan, 0),
  });

export const isTimeUp = ({ plan, seconds }: Story): boolean => plan.minutes !== null && seconds >= plan.minutes * 60;

/** `outcome` is null when a rehearsal stops before its match is over. */
export function endPart(sitting: Sitting, outcome: Outcome | null): Sitting {
  const { purpose } = partOf(sitting);
  const next = { ...sitting, ...freshPart(sitting.plan, sitting.part + 1) };
  if (outcome && purpose === 'roll-off') {
    const order = seatsOf(sitting).sort((a, b) => at(outcome.standing, b) - at(outcome.standing, a));
    return replayStory({ ...next, seating: order.map((seat) => at(sitting.seating, seat)) });
  }
  if (!outcome || purpose !== 'match') return replayStory(next);

  const outcomes = [...sitting.outcomes, outcome];
  const isFinished = next.part === sitting.plan.parts.length || isTimeUp(sitting);
  return isFinished ? { ...sitting, outcomes, isFinished } : replayStory({ ...next, outcomes });
}

/** After several matches, those who won most often are the winners. */
export function winnersOf(story: Story): number[] {
  const wins = seatsOf(story).map((seat) => story.outcomes.filter(({ winners }) => winners.includes(seat)).length);
  return leaders(wins).filter((seat) => at(wins, seat) > 0);
}
