import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/core/lists';
import { chance, pick, seededRng, shuffled } from '../../../src/core/rng';
import { byColour, COLOURS } from '../../../src/core/seats';
import { enchantressesTrigger } from '../../../src/games/enchantresses/triggers';
import { enchantresses } from '../../../src/games/enchantresses/game';
import { enchantressesRules as rules } from '../../../src/games/enchantresses/rules';
import { deck } from '../../../src/games/enchantresses/tokens';
import { DEFAULT_OPTIONS, SCORINGS } from '../../../src/games/options';
import { beginPrompt, respond, hintStepOf } from '../../../src/learning/ladder';
import { bySkill, LEVELS } from '../../../src/learning/skills';
import { holdsForEveryPrompt, lead, most } from './prompt-properties';

const rng = seededRng(2024);

/** Half the players drop tokens of the right colour when they can, so that potions are both rich and poor. */
function* stepsOfMatch(number) {
  const options = { ...DEFAULT_OPTIONS, scoring: SCORINGS[number % 3], openHands: number % 4 === 0 };
  let state = rules.setup(2 + (Math.floor(number / 3) % 3), options, rng);
  for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
    let move = pending.lapse;
    if (pending.kind === 'turn') {
      const actions = rules.actions(state, pending.seat);
      const honest = actions.filter((action) => action.token && action.token.colour === state.phase.cauldron);
      move = { seat: pending.seat, action: pick(honest.length > 0 && number % 5 > 1 ? honest : actions, rng) };
    } else if (chance(0.2, rng)) move = { seat: pending.callers[0], action: pending.call };
    for (const step of rules.apply(state, move, rng)) {
      yield { event: step.event, before: state };
      state = step.state;
    }
  }
}

const settingsAt = (levels, more = {}) => ({ levels, skills: [], kinds: [], asked: rng.int(0, 11), ...more });

const CASES = Array.from({ length: 60 }, (_, number) => [...stepsOfMatch(number)])
  .flat()
  .flatMap(({ event, before }) => {
    const trigger = enchantressesTrigger(event, rules.view(before, 'table'));
    if (!trigger) return [];
    const even = (trigger.essential ? LEVELS : [pick(LEVELS, rng)]).map((level) => bySkill(() => level));
    const allSettings = [...even, bySkill(() => pick(LEVELS, rng))].map((levels) => settingsAt(levels));
    return allSettings.map((settings) => ({ event, before, settings, prompts: trigger.prompts(settings) }));
  });
const PROMPTS = CASES.flatMap((one) => one.prompts.map((prompt) => ({ ...one, prompt })));
const ASKED = PROMPTS.filter(({ prompt }) => prompt.questions.length > 0);

const strengths = (tokens) => tokens.map(({ strength }) => strength).sort();
const rightOf = ({ tokens, colour }) => tokens.filter((token) => token.colour === colour);
const wrongOf = (potion) => potion.tokens.length - rightOf(potion).length;

/** The answers to each question of a prompt that does not depend on a running total, from the secret state. */
function answersFor({ event, before, prompt }) {
  const sizeOf = (colour) => before.cauldrons[colour].length;
  const [{ ask, input }] = prompt.questions;
  const lit = (ask.marks?.lit ?? []).map((spot) => spot.split(':')[1]);
  const { potion } = event;
  const answers = {
    'token-suits': () => [[Number(before.held.colour === event.cauldron)]],
    'count-cauldron': () => [[sizeOf(event.cauldron) + 1]],
    'one-more': () => [[sizeOf(event.cauldron) + 1]],
    'two-cauldrons': () => [[sum(lit.map(sizeOf))]],
    'all-cauldrons': () => [[sum(COLOURS.map(sizeOf))]],
    'fill-to-ten': () => [[10 - sizeOf(lit[0])]],
    'after-gift': () => [[before.hands[event.to].length + 1]],
    'both-hands': () => [[before.hands[event.seat].length + before.hands[event.partner].length]],
    'what-if-wrong': () => [[ask.say.values.total - ask.figure.filter(({ kind }) => kind === 'token').length]],
    'what-if-hair': () => [[ask.say.values.total + (before.scoring === 'strength' ? 6 : 2)]],
    'one-fewer': () => [[before.hands[event.seat].length - 1]],
    'fuller-cauldron': () => [most(input.options.slice(0, 2).map(({ icons }) => sizeOf(icons[0].colour)))],
    'fuller-hand': () => [most([event.seat, event.partner].map((seat) => before.hands[seat].length))],
    'cauldron-gap': () => [[lead(lit.map(sizeOf))]],
    'sort-tokens': () => prompt.questions.map((_, index) => [Number(potion.tokens[index].colour === potion.colour)]),
    'spot-wrong': () => [[wrongOf(potion)]],
    'count-wrong': () => [[wrongOf(potion)]],
    'count-right': () => [[rightOf(potion).length]],
    'count-dots': () => [[sum(strengths(rightOf(potion)))]],
    'make-ten': () => [[10 - sum(lit.map((index) => potion.tokens[index].strength))]],
    'whole-score': () => [[event.score]],
    'best-potion': () => [most(event.standing)],
    'winning-margin': () => [[lead(event.standing)]],
  };
  return answers[prompt.kind]?.();
}

/** Follows the scoring as a child would, from the tokens that each step lights, and returns the total after each. */
function runningTotals({ event: { potion, score }, before: { scoring }, prompts }) {
  const right = rightOf(potion);
  const hair = potion.hair === 'horse' ? -1 : { strength: 6, 'small-strength': 2, count: 1 }[scoring];
  let total = 0;
  return prompts.map(({ kind, conclusion: { marks } }) => {
    if (kind === 'whole-score') total = score;
    else if (kind === 'count-right') total = right.length;
    else if (kind.endsWith('hair')) total = Math.max(0, total + hair);
    else if (/pair-off|take-away|count-back|count-wrong/.test(kind)) total = Math.max(0, total - wrongOf(potion));
    else total += sum((marks.lit ?? []).map((spot) => potion.tokens[spot.split(':')[1]].strength));
    return total;
  });
}

describe('on real matches', () => {
  holdsForEveryPrompt(PROMPTS, enchantresses.kinds);

  test('an imagined wrong token is not of the colour of its cauldron', () => {
    for (const { prompt } of ASKED.filter((one) => one.prompt.kind === 'what-if-wrong')) {
      const [cauldron, ...rest] = prompt.questions[0].ask.figure;
      expect(rest.map(({ colour }) => colour)).not.toContain(cauldron.colour);
    }
  });

  test('each answer is the one that the position gives', () => {
    for (const one of ASKED) {
      const expected = answersFor(one) ?? [[runningTotals(one)[one.prompts.indexOf(one.prompt)]]];
      expect(
        one.prompt.questions.map(({ answers }) => answers),
        one.prompt.kind,
      ).toEqual(expected);
    }
  });

  test("the steps of scoring end at the rules' score", () => {
    for (const one of CASES.filter(({ event }) => event.type === 'scored')) {
      const totals = runningTotals(one);
      expect(totals.at(-1)).toBe(one.event.score);
      one.prompts.forEach(({ conclusion: { equation } }, step) =>
        expect(equation?.at(-1) ?? totals[step]).toBe(totals[step]),
      );
    }
  });

  test('the strength that the potion is seen to have is the running total, and no question shows it', () => {
    for (const one of CASES.filter(({ event }) => event.type === 'scored')) {
      const totals = runningTotals(one);
      one.prompts.forEach(({ conclusion, questions }, step) => {
        expect(conclusion.marks?.strength ?? totals[step]).toBe(totals[step]);
        expect(questions.filter(({ ask }) => ask.marks?.strength !== undefined)).toEqual([]);
      });
    }
  });

  test('no secret changes a prompt', () => {
    for (const { event, before, settings, prompts } of CASES.filter((one) => !one.before.openHands)) {
      const pile = shuffled(deck(before.scoring), rng);
      const redealt = {
        ...before,
        hands: before.hands.map((hand) => pile.splice(0, hand.length)),
        cauldrons: byColour((colour) => pile.splice(0, before.cauldrons[colour].length)),
        held: before.held && pile[0],
        owners: shuffled(COLOURS, rng).slice(0, before.owners.length),
      };
      expect(enchantressesTrigger(event, rules.view(redealt, 'table')).prompts(settings)).toEqual(prompts);
    }
  });
});

describe('scoring a potion', () => {
  function promptsFor(level, right, wrong, hair, more = {}) {
    const coloured = (colour) => (strength) => ({ colour, strength });
    const potion = { colour: 'red', tokens: [...right.map(coloured('red')), ...wrong.map(coloured('blue'))], hair };
    const trigger = enchantressesTrigger(
      { type: 'scored', seat: 0, potion },
      { scoring: 'strength', rounds: { seats: 4 } },
    );
    return trigger.prompts(
      settingsAt(
        bySkill(() => level),
        more,
      ),
    );
  }
  const askedOf = (prompts) => prompts.filter(({ questions }) => questions.length > 0);
  const working = (prompts) => askedOf(prompts).map(({ kind, conclusion }) => conclusion.equation?.join(' ') ?? kind);

  test.each([
    [3, [2, 3, 1], [5, 4], 'prince', ['sort-tokens', '1 + 2 = 3', '3 + 3 = 6', '6 − 2 = 4', '4 + 6 = 10']],
    [3, [2], [1, 3, 4, 5], 'prince', ['sort-tokens', '2 + 6 = 8', '8 − 4 = 4']],
    [5, [6, 1, 4, 2], [3], 'horse', ['6 + 4 = 10', '10 + 2 + 1 = 13', '13 − 1 = 12', '12 − 1 = 11']],
    [6, [6, 5, 4], [3, 2], 'prince', ['15 − 2 + 6 = 19']],
  ])('at level %i, right %j and wrong %j with the %s are worked as %j', (level, right, wrong, hair, steps) => {
    expect(working(promptsFor(level, right, wrong, hair))).toEqual(steps);
  });

  test.each([
    [3, 'counted-tokens', 2, 'add-strengths'],
    [3, 'no-take-away', 7, 'take-away'],
    [3, 'no-take-away', 9, 'take-away'],
    [3, 'took-strengths', 2, 'take-away'],
    [3, 'left-out-hair', 5, 'horse-hair'],
    [6, 'counted-tokens', 2, 'whole-score'],
    [6, 'no-take-away', 6, 'whole-score'],
    [6, 'took-strengths', 1, 'whole-score'],
    [6, 'left-out-hair', 5, 'whole-score'],
  ])('at level %i the slip %s has its own response to the answer %i', (level, slip, answer, kind) => {
    const prompt = promptsFor(level, [3, 4], [2, 3], 'horse').find((one) => one.kind === kind);
    expect(hintStepOf(respond(beginPrompt(prompt), answer)).display.say.key).toBe(`scoring:say.slip.${slip}`);
  });

  test('help never says that the potion gets weaker to a child whose answer is too small', () => {
    const [prompt] = promptsFor(6, [6, 5, 4, 2], [3], 'prince');
    expect(prompt.questions[0].answers).toEqual([22]);
    expect(hintStepOf(respond(beginPrompt(prompt), 17)).display.say.key).toBe('scoring:say.slip.left-out-hair');
  });

  test('in a lesson she works the steps of its skills', () => {
    expect(working(promptsFor(3, [2, 3], [5], 'horse', { skills: ['subtract'] }))).toEqual(['5 − 1 = 4', '4 − 1 = 3']);
  });
});
