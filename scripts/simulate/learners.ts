import { last, range } from '../../src/core/lists';
import { chance, pick, type Rng } from '../../src/core/rng';
import type { Answer, Input } from '../../src/learning/answers';
import type { Prompt, Question } from '../../src/learning/prompt';
import type { Slip } from '../../src/learning/slips';

// These models are assumptions, not measurements of children. They use none of the tutor's code.

export interface Learner {
  /** Called once as each prompt opens; the function that it returns answers that prompt's questions. Null taps at random. */
  meet(prompt: Prompt): (question: Question<Answer>, wrongTries: number) => Answer | null;
}

export interface Traits {
  /** The level at which she is right four times in five. */
  readonly ability: number;
  /** Ability gained with each prompt. */
  readonly growth?: number;
  /** The share of her mistakes that are off by one; the rest fall anywhere. */
  readonly offByOne?: number;
  readonly habit?: Slip;
}

const CARELESS = 0.03;
const STEEPNESS = 1.2;
const ODDS_AT_OWN_LEVEL = 4.7;
/** How far a child, and each of her skills, may lie from her kind's ability. */
export const SPREAD = 0.4;
const HABIT_FIRES = 0.6;
const RIGHT_AFTER_HELP = [0.7, 0.9, 1];

/** 80% at her own level, 57% one above, 29% two above, 91% one below. */
export function chanceOfRight(ability: number, level: number): number {
  const odds = ODDS_AT_OWN_LEVEL * Math.exp(STEEPNESS * (ability - level));
  return ((1 - CARELESS) * odds) / (1 + odds);
}

/** Empty where an answer is built and not picked. */
function possibleAnswers(input: Input): number[] {
  if (input.kind === 'choice') return input.options.map(({ value }) => value);
  if (input.kind === 'pick') return range(input.from, input.to);
  if (input.kind !== 'walk') return [];
  return input.direction > 0 ? range(input.origin + 1, input.to) : range(input.from, input.origin - 1);
}

/** A heap comes out one piece short. Anything else is left to random taps. */
const builtWrong = ({ input, answers }: Question<Answer>, rng: Rng): Answer | null =>
  input.kind === 'heap' ? Math.max(0, Number(pick(answers, rng)) - last(input.piles).worth) : null;

export function modelLearner({ ability, growth = 0, offByOne = 0.7, habit }: Traits, rng: Rng): Learner {
  const jitter = () => (SPREAD * rng.int(-100, 100)) / 100;
  let own = ability + jitter();
  const bySkill = new Map<string, number>();
  // Where a slip has several forms, such as one too few or one too many, a habit keeps to one.
  const form = pick([Math.min, Math.max], rng);

  function mistake(question: Question<Answer>): Answer | null {
    const { input, answers } = question;
    if (possibleAnswers(input).length === 0) return builtWrong(question, rng);
    const wrong = possibleAnswers(input).filter((answer) => !answers.includes(answer));
    const near = wrong.filter((answer) => answers.some((right) => Math.abs(Number(right) - answer) === 1));
    if (wrong.length === 0) return pick(answers, rng);
    return pick(near.length > 0 && chance(offByOne, rng) ? near : wrong, rng);
  }

  return {
    meet({ skill, level, questions }) {
      if (!bySkill.has(skill)) bySkill.set(skill, jitter());
      const isKnown = chance(chanceOfRight(own + (bySkill.get(skill) ?? 0), level), rng);
      const stumble = isKnown ? null : pick(questions, rng);
      own += growth;
      return (question, wrongTries) => {
        const right = pick(question.answers, rng);
        if (wrongTries > 0) return chance(RIGHT_AFTER_HELP[wrongTries - 1] ?? 1, rng) ? right : mistake(question);
        const slipped = question.slips.filter(({ slip }) => slip === habit).map(({ answer }) => Number(answer));
        if (slipped.length > 0 && chance(HABIT_FIRES, rng)) return form(...slipped);
        return question === stumble ? mistake(question) : right;
      };
    },
  };
}

/** When she does not know, she guesses, and is sometimes right. */
export const guessingLearner = (knows: (skill: string, level: number) => boolean, rng: Rng): Learner => ({
  meet({ skill, level, questions, guess = 0 }) {
    const stumble = knows(skill, level) ? null : pick(questions, rng);
    return (question, wrongTries) => {
      const isSure = wrongTries > 0 ? chance(RIGHT_AFTER_HELP[wrongTries - 1] ?? 1, rng) : question !== stumble;
      const possible = possibleAnswers(question.input);
      if (isSure || (question.input.kind === 'heap' && chance(guess, rng))) return pick(question.answers, rng);
      return possible.length > 0 ? pick(possible, rng) : builtWrong(question, rng);
    };
  },
});

/** Presses any button that is offered. */
export const blindTapper: Learner = { meet: () => () => null };

export const randomTapper = (rng: Rng): Learner => ({
  meet: () => (question, wrongTries) =>
    pick(wrongTries < RIGHT_AFTER_HELP.length ? possibleAnswers(question.input) : question.answers, rng),
});
