import { at, range } from '../../src/core/lists';
import { seededRng, type Rng } from '../../src/core/rng';
import { DEFAULT_OPTIONS } from '../../src/games/options';
import type { Result } from '../../src/learning/attempt';
import { overallLevel, startingEstimates } from '../../src/learning/estimates';
import { likelySlips } from '../../src/learning/patterns';
import type { Level } from '../../src/learning/skills';
import { SLIPS, type Slip } from '../../src/learning/slips';
import { freePlayPlan } from '../../src/session/plan';
import { AGES, EVERY_GAME, IMPROVING, OFF_BY_ONE, SLIPPING, STEADY, type Diet } from './profiles';
import { modelLearner, randomTapper, type Learner, type Traits } from './learners';
import { BOT, child } from './players';
import { mean, percent, printTable, share, type Row } from './report';
import { playSession } from './table';

const LEARNER_STREAM = 100;
const PLACED_BY = 25;
const PROMPTS = 75;
const PROMPTS_FOR_A_SLIP = 60;

/** A prompt's result, and her overall level after it. */
type History = readonly (Result & { readonly placed: Level })[];

/** Free play against a bot, match after match, until she has had `prompts`. */
function historyOf(meet: (rng: Rng) => Learner, age: number, diet: Diet, run: number, prompts: number): History {
  const rng = seededRng(run * AGES.length + AGES.indexOf(age), LEARNER_STREAM);
  const learner = meet(rng);
  const history: History[number][] = [];
  let estimates = startingEstimates(age);
  for (const match of range(run, run + prompts)) {
    const game = at(diet.games, match % diet.games.length);
    const options = { ...DEFAULT_OPTIONS, rules: diet.rules };
    const request = { game, options, minutes: null, rollOff: false, tutorial: false };
    const plan = freePlayPlan(request, [child(estimates), BOT], rng.int(0, 2 ** 30));
    for (const { after, events } of playSession(plan, [learner], rng)) {
      const answer = events.find((event) => event.type === 'answered');
      if (!answer) continue;
      estimates = after.tallies[0]?.estimates ?? estimates;
      if (history.push({ ...answer.result, placed: overallLevel(estimates) }) === prompts) return history;
    }
  }
  throw new Error(`${diet.games.join(', ')} gave fewer than one prompt a match.`);
}

const fromEachAge = (meet: (rng: Rng) => Learner, runs: number): History[][] =>
  AGES.map((age) => range(1, runs).map((run) => historyOf(meet, age, EVERY_GAME, run, PROMPTS)));

const successOf = (history: History): number =>
  share(history.slice(PLACED_BY), ({ outcome }) => outcome === 'first-try');

const levelsAt = (histories: readonly History[]): string[] =>
  [12, PLACED_BY, PROMPTS].map((prompt) => mean(histories.map((one) => at(one, prompt - 1).placed)).toFixed(1));

export function successRow(name: string, traits: Traits, runs: number): Row {
  const ages = fromEachAge((rng) => modelLearner(traits, rng), runs);
  const rates = ages.map((histories) => mean(histories.map(successOf)));
  return {
    cells: [name, 'right on the first try, prompts 26–75', ...rates.map(percent), ...levelsAt(ages.flat())],
    isMet: traits.growth ? null : rates.every((rate) => rate >= 0.75 && rate <= 0.9),
  };
}

export function tapperRow(runs: number): Row {
  const ages = fromEachAge(randomTapper, runs);
  const staysLow = (history: History) =>
    history.slice(PLACED_BY - 1).every(({ level, placed }) => level <= 2 && placed <= 2);
  const rates = ages.map((histories) => share(histories, staysLow));
  return {
    cells: ['random tapper', 'runs at levels 1–2 from prompt 25 on', ...rates.map(percent), ...levelsAt(ages.flat())],
    isMet: rates.every((rate) => rate >= 0.95),
  };
}

export function printLevels(runs: number): void {
  const learners = Object.entries({ ...STEADY, improving: IMPROVING });
  printTable(
    `Levels: ${runs} runs from each starting age.`,
    ['Learner', 'Measure', ...AGES.map((age) => `Age ${age}`), 'Level at 12', 'at 25', 'at 75'],
    [...learners.map(([name, traits]) => successRow(name, traits, runs)), tapperRow(runs)],
  );
}

const slipHistories = (traits: Traits, diet: Diet, runs: number): History[] =>
  range(0, runs - 1).map((run) => {
    const age = at(AGES, run % AGES.length);
    return historyOf((rng) => modelLearner(traits, rng), age, diet, Math.floor(run / AGES.length), PROMPTS_FOR_A_SLIP);
  });

export function slipFigures(habit: Slip, runs: number): { chances: number; named: number } {
  const { ability, diet } = SLIPPING[habit] ?? { ability: 0, diet: EVERY_GAME };
  const histories = slipHistories({ ability, habit }, diet, runs);
  return {
    chances: mean(histories.map((one) => one.filter((result) => result.chances.includes(habit)).length)),
    named: share(histories, (history) => likelySlips(history).includes(habit)),
  };
}

export function printSlips(runs: number): void {
  const planted = SLIPS.filter((slip) => slip in SLIPPING).map((habit): Row => {
    const { chances, named } = slipFigures(habit, runs);
    return { cells: [habit, chances.toFixed(1), percent(named)], isMet: named >= 0.9 };
  });
  const blamed = share(slipHistories(OFF_BY_ONE, EVERY_GAME, runs), (history) => likelySlips(history).length > 0);
  printTable(
    `Slips after ${PROMPTS_FOR_A_SLIP} prompts: ${runs} runs each, shared among the starting ages.`,
    ['Planted slip', 'Chances', 'Runs that name it'],
    [...planted, { cells: ['none, only ±1 at random', '', `${percent(blamed)} name any`], isMet: blamed <= 0.05 }],
  );
}
