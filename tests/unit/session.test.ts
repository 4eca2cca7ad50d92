import { describe, expect, test } from 'vitest';
import { range, unique } from '../../src/core/lists';
import { DEFAULT_OPTIONS } from '../../src/games/options';
import { estimatesAt } from '../../src/learning/estimates';
import { bySkill } from '../../src/learning/skills';
import { seededRng } from '../../src/core/rng';
import { LESSONS } from '../../src/files/shipped-lessons';
import { GAME_IDS, GAMES } from '../../src/games/catalogue';
import { advance } from '../../src/session/advance';
import { lessonPlan } from '../../src/session/lesson-plan';
import { rematchPlan } from '../../src/session/plan';
import { startSession } from '../../src/session/segments';
import { shownState } from '../../src/session/state';
import { answerCount } from '../../src/session/summary';
import { viewFor } from '../../src/session/view-for';
import { adult, answersIn, BOT, CHILD, freePlay, NEXT, randomPress, reloaded } from './support/sessions';
import { screenOf, send, tapThrough, tapUntil } from './support/sessions';

const isIn = (phase) => (step) => screenOf(step.state).phase === phase;

describe.each(GAME_IDS)('%s', (game) => {
  const openings = { tutorial: true, rollOff: GAMES[game].traits.options.includes('rollOff') };
  const steps = tapThrough(startSession(freePlay(game, [BOT, CHILD, CHILD], openings)));
  const states = steps.map(({ state }) => state);

  test('a reload at any moment returns to the same phase', () => {
    // What only this visit to the page knows is not kept.
    const untouched = (quiz) => quiz && { ...quiz, state: { ...quiz.state, touched: [] } };
    const unsaved = { news: [], lastEquation: null, unveiled: null, isCallTaught: false };
    const bare = (state) => ({ ...state, ...unsaved, quiz: untouched(state.quiz) });
    for (const state of states) expect(viewFor(reloaded(state), 1)).toEqual(viewFor(bare(state), 1));
  });

  test('a press that comes twice is refused as stale', () => {
    for (const state of states.slice(0, -1)) {
      const request = { ...randomPress(screenOf(state), seededRng(1)), revision: state.revision };
      expect(advance(advance(state, request).state, request)).toEqual({ refused: 'stale' });
    }
  });

  test('a control is refused from every other seat, and from the table', () => {
    for (const state of states.filter((each) => screenOf(each).phase !== 'call'))
      for (const { actor, command } of screenOf(state).controls.slice(0, 1))
        for (const other of [(actor + 1) % 3, (actor + 2) % 3, 7, 'table'])
          expect(send(state, { actor: other, command })).toEqual({ refused: 'forbidden' });
  });

  test('each prompt is recorded once, for a child, and never in the tutorial', () => {
    const answers = answersIn(steps);
    expect(answers.length).toBeGreaterThan(5);
    expect(answers.map(({ index }) => index)).toEqual([...answers.keys()]);
    expect(answers.filter(({ place }) => place === 0)).toEqual([]);
    expect(answersIn(steps.filter(({ state }) => state.segment === 0))).toEqual([]);
  });

  test('the end is told once, after the whole of the progress', () => {
    const events = steps.flatMap((step) => step.events);
    expect(events.filter(({ type }) => type === 'finished')).toEqual([events.at(-1)]);
    expect(events.at(-2)).toEqual({ type: 'progressed', fraction: 1 });
  });

  test('wrong answers and prompts change nothing in the match', () => {
    const firstChoices = (prompts) => {
      const rng = seededRng(3);
      let state = startSession(freePlay(game, [CHILD, BOT]), { prompts });
      for (let view = screenOf(state); !view.result; view = screenOf(state))
        state = send(state, randomPress(view, view.prompt ? rng : seededRng(0))).state;
      return state;
    };
    const [asked, unasked] = [true, false].map(firstChoices);
    expect(answerCount(asked)).toBeGreaterThan(0);
    expect(answerCount(unasked)).toBe(0);
    expect(asked.match.state).toEqual(unasked.match.state);
  });

  test('a move that is undone and made again meets the same dice and prompt, which is not recorded twice', () => {
    const isAnswered = (step) => answersIn([step]).length > 0 && screenOf(step.state).canUndo;
    const isOwnMove = ({ state }) => !['roll', 'drop', 'call'].includes(state.log.at(-1).action.type);
    const state = tapUntil(startSession(freePlay(game, [CHILD, CHILD])), (step) => isAnswered(step) && isOwnMove(step));
    const { seat, action } = state.log.at(-1);
    const redone = send(adult(state, { type: 'undo' }), { actor: seat, command: { type: 'move', action } }).state;
    expect(redone.match.dice).toEqual(state.match.dice);
    const again = tapThrough(redone, 2, isIn('praise'));
    expect(again.at(-1).state.quiz.prompts).toEqual(state.quiz.prompts);
    expect(answersIn(again)).toEqual([]);
  });

  test('when the minutes are up, everyone gets as many turns as the first', () => {
    const start = startSession(freePlay(game, [CHILD, BOT, CHILD], { minutes: 1 }));
    const secondRound = tapUntil(start, ({ state }) => shownState(state).rounds.turnsPlayed === 4);
    const late = send(secondRound, { actor: 'table', command: { type: 'tick', seconds: 60 } }).state;
    const ended = tapUntil(late);
    expect(ended.match.state.rounds.round).toBeLessThanOrEqual(3);
    expect(ended.log.filter((entry) => entry.action?.type === 'roll')).toHaveLength(6);
  });

  test('a seat handed to a bot at any moment plays on to the end', () => {
    for (const state of states.filter((each, index) => index % 197 === 0 && !each.isFinished)) {
      const seat = screenOf(state).players.findIndex(({ person }) => person);
      expect(tapUntil(adult(state, { type: 'hand-to-bot', seat, avatar: 'alien' })).isFinished).toBe(true);
    }
  });

  test('a rematch passes the first turn on', () => {
    const plan = rematchPlan(freePlay(game, [CHILD, CHILD], openings), [CHILD, CHILD], 8);
    expect(screenOf(startSession(plan))).toMatchObject({ phase: 'choice', seat: 1 });
  });
});

describe('in a race', () => {
  const start = startSession(freePlay('caps-race', [{ ...CHILD, pinned: 4 }, CHILD]));
  const roll = (value) => ({ actor: 0, command: { type: 'move', action: { type: 'roll', value } } });

  test.each([
    ['unknown', 0, { type: 'win' }],
    ['unknown', 0, null],
    ['unknown', 0, { type: 'move' }],
    ['unknown', 'table', { type: 'tick', seconds: -5 }],
    ['unknown', 'adult', { type: 'pin', seat: 0, level: 99 }],
    ['forbidden', 0, { type: 'undo' }],
    ['forbidden', 0, { type: 'real-die', on: true }],
    ['illegal', 0, { type: 'move', action: { type: 'move', from: 0 } }],
    ['illegal', 0, { type: 'tap', tap: 3 }],
    ['illegal', 'table', { type: 'next' }],
    ['illegal', 'table', { type: 'skip' }],
    ['illegal', 'adult', { type: 'undo' }],
    ['illegal', 'adult', { type: 'pin', seat: 3, level: 2 }],
  ])('a command is refused as %s: from %j, %j', (refused, actor, command) => {
    expect(send(start, { actor, command })).toEqual({ refused });
  });

  test('a roll names its value only with a real die, and then only one that the die has', () => {
    expect(send(start, roll(6))).toEqual({ refused: 'illegal' });
    const real = adult(start, { type: 'real-die', on: true });
    expect(send(real, roll(7))).toEqual({ refused: 'illegal' });
    expect(send(real, roll(6)).state.match.state.roll).toBe(6);
  });

  test('a worked example takes its own die and no other', () => {
    const demo = send(startSession(freePlay('caps-race', [CHILD, BOT], { tutorial: true })), NEXT).state;
    expect(send(demo, roll(6))).toEqual({ refused: 'illegal' });
    expect(send(demo, roll(2)).state.match.state.roll).toBe(2);
  });

  test('after an undo, the answer about the other cap is recorded', () => {
    const hasChoice = ({ state }) => screenOf(state).controls.filter(({ play }) => play === 'cap').length === 2;
    const lesson = LESSONS.find(({ id }) => id === 'race-sums');
    const choosing = tapUntil(startSession(lessonPlan({ ...lesson, example: null }, [CHILD, BOT], 1)), hasChoice);
    const [one, other] = screenOf(choosing).controls;
    const first = tapThrough(send(choosing, one).state, 1, isIn('praise'));
    const second = tapThrough(send(adult(first.at(-1).state, { type: 'undo' }), other).state, 1, isIn('praise'));
    expect(answersIn([...first, ...second]).map(({ index }) => index - answerCount(choosing))).toEqual([0, 1]);
  });

  test('a seat that a bot stands in for stays hers, with her answers, and can be taken back', () => {
    const answered = tapUntil(start, isIn('praise'));
    const handed = reloaded(adult(answered, { type: 'hand-to-bot', seat: 0, avatar: 'alien' }));
    const person = { avatar: 'fox', answered: 1 };
    expect(screenOf(handed).players[0]).toMatchObject({ isBot: true, avatar: 'alien', person });
    expect(screenOf(adult(handed, { type: 'take-back', seat: 0 })).players[0]).toMatchObject({ isBot: false, person });
  });
});

describe('with secret hands', () => {
  const views = tapThrough(startSession(freePlay('enchantresses', [CHILD, CHILD]))).map(({ state }) => screenOf(state));
  const said = (view) => JSON.stringify(view.display?.say ?? '');

  test('the call is taught once, before its first window opens', () => {
    const lessons = views.flatMap((view, index) => (said(view).includes('callLesson') ? index : []));
    expect(lessons).toEqual([views.findIndex(({ phase }) => phase === 'call') - 1]);
  });

  test('those who looked away are told to look again before every call, and play waits for it', () => {
    const held = views.filter(({ event }) => event?.event.type === 'held');
    expect(held.length).toBeGreaterThan(3);
    expect(held.filter((view) => !said(view).includes('lookAgain') || view.display.isRoutine)).toEqual([]);
  });
});

test('a limit is seen coming, is announced, and is given as the reason', () => {
  const options = { ...DEFAULT_OPTIONS, rounds: 5 };
  const steps = tapThrough(startSession(freePlay('caps-race', [CHILD, BOT], { options })));
  const views = steps.map(({ state }) => screenOf(state));
  expect(unique(views.map(({ limit }) => limit.rounds))).toEqual([5, 4, 3, 2, 1]);
  const warnings = views.map(({ display }) => display?.say.key).filter((key) => /roundsLeft|lastRound/.test(key));
  expect(warnings).toEqual(['play:say.roundsLeft', 'play:say.lastRound']);
  expect(steps.at(-1).events.at(-1)).toMatchObject({ type: 'finished', reason: 'limit' });
});

describe.each(GAME_IDS)('the first board of %s', (game) => {
  const options = { ...DEFAULT_OPTIONS, rules: 'mini', openHands: true };
  const stepsAt = (pinned, seed, rollOff = false) =>
    tapThrough(startSession(freePlay(game, [{ ...CHILD, pinned }, BOT], { options, rollOff }, seed)), seed);
  const viewsAt = (...settings) => stepsAt(...settings).map(({ state }) => screenOf(state));
  const shown = ({ display, controls }) =>
    JSON.stringify([display, controls.map(({ label, icons }) => [label, icons])]);

  test('pictures its goal before the first move, ends by its rules, and shows why', () => {
    const steps = stepsAt(1, 1);
    const [first, last] = [steps[0], steps.at(-1)].map(({ state }) => screenOf(state));
    expect(first.display.say.values.first.key).toContain('goal');
    expect(first.display.figure.length).toBeGreaterThan(2);
    expect(steps.at(-1).events.at(-1)).toMatchObject({ type: 'finished', reason: 'rules' });
    expect(last.result.holdings).toHaveLength(2);
  });

  test('shows no number above 12 at level 1', () => {
    const numbers = range(1, 8).flatMap((seed) => viewsAt(1, seed).flatMap((view) => shown(view).match(/\d+/g) ?? []));
    expect(Math.max(...numbers)).toBeLessThanOrEqual(12);
  });

  test('shows no sign at levels 1 and 2', () => {
    const views = range(1, 8).flatMap((seed) => viewsAt(1 + (seed % 2), seed, seed > 6));
    expect(views.map(shown).filter((text) => /[+−=≠<>]/.test(text))).toEqual([]);
  });

  test("never asks her about a bot's move or potion", () => {
    const asked = range(1, 4).flatMap((seed) => stepsAt(seed + 2, seed).filter(({ state }) => state.quiz));
    const about = asked.map(({ state }) => state.match.steps[state.shown].event).filter(({ type }) => type !== 'over');
    expect(unique(about.map(({ seat }) => seat))).toEqual([0]);
  });
});

test.each(LESSONS.filter(({ example }) => example))(
  'the example of $id has other numbers than her first question',
  (whole) => {
    const lesson = { ...whole, activity: undefined };
    for (const seed of range(1, 4)) {
      const guest = { ...CHILD, estimates: estimatesAt(bySkill(() => lesson.level)) };
      const isAsked = ({ state }) => state.segment > 0 && screenOf(state).prompt;
      const steps = tapThrough(startSession(lessonPlan(lesson, [guest, BOT], seed)), seed, isAsked);
      const prompts = steps.filter(({ state }) => screenOf(state).prompt).map(({ state }) => state.quiz.state);
      const [example, hers] = [prompts[0], prompts.at(-1)];
      expect(example.isExample).toBe(true);
      if (hers.prompt.numbers.length > 0) expect(example.prompt.numbers).not.toEqual(hers.prompt.numbers);
    }
  },
);

test('no caption outlives its match', () => {
  const steps = tapThrough(startSession(freePlay('caps-race', [CHILD, BOT], { tutorial: true, rollOff: true })));
  const openings = steps.filter(({ state }, index) => index > 0 && state.segment > steps[index - 1].state.segment);
  expect(openings.map(({ state }) => screenOf(state).news)).toEqual([[], []]);
});

test('undo ends once a secret is out', () => {
  const steps = tapThrough(startSession(freePlay('enchantresses', [CHILD, CHILD, CHILD])));
  const isOut = ({ event }) => ['called', 'gave', 'swapped', 'opened'].includes(event.type);
  const revealing = steps.filter(({ state }) => state.match.steps.some(isOut));
  expect(revealing.length).toBeGreaterThan(0);
  expect(revealing.filter(({ state }) => screenOf(state).canUndo)).toEqual([]);
  expect(steps.some(({ state }) => screenOf(state).canUndo)).toBe(true);
});

test.each(LESSONS.map((lesson) => [lesson.id, lesson]))('random taps finish %s at any table', (_, lesson) => {
  for (const players of [
    [BOT, CHILD],
    [CHILD, BOT, CHILD, CHILD],
  ]) {
    expect(answerCount(tapUntil(startSession(lessonPlan(lesson, players, 5))))).toBeGreaterThan(0);
  }
});
