import { pick, seededRng } from '../../../src/core/rng';
import { DEFAULT_OPTIONS } from '../../../src/games/options';
import { startingEstimates } from '../../../src/learning/estimates';
import { advance } from '../../../src/session/advance';
import { freePlayPlan } from '../../../src/session/plan';
import { resumeSession, toSaved } from '../../../src/session/saved-session';
import { viewFor } from '../../../src/session/view-for';

export const CHILD = {
  kind: 'child',
  avatar: 'fox',
  name: '',
  children: [],
  estimates: startingEstimates(6),
  pinned: null,
};
export const BOT = { kind: 'bot', avatar: 'robot', style: 'keen' };
export const NEXT = { actor: 'table', command: { type: 'next' } };

export const freePlay = (game, players, changes = {}, seed = 7) =>
  freePlayPlan(
    { game, options: DEFAULT_OPTIONS, minutes: null, rollOff: false, tutorial: false, ...changes },
    players,
    seed,
  );

export const screenOf = (state) => viewFor(state, 'shared-screen');

export const send = (state, { actor, command }) => advance(state, { actor, command, revision: state.revision });

export const adult = (state, command) => send(state, { actor: 'adult', command }).state;

/** What a child who sees only the screen might press. */
export function randomPress({ phase, controls }, rng) {
  const enabled = controls.filter(({ isEnabled }) => isEnabled);
  return enabled.length === 0 || (phase === 'call' && rng.int(0, 3) > 0) ? NEXT : pick(enabled, rng);
}

/** Every state from this one on, each with the events that led to it, until the result or until `isThere`. */
export function tapThrough(start, seed = 1, isThere = () => false) {
  const rng = seededRng(seed);
  const steps = [{ state: start, events: [] }];
  for (let last = steps[0]; !last.state.isFinished && !isThere(last); last = steps.at(-1)) {
    if (steps.length > 20_000) throw new Error('The session does not end');
    const outcome = send(last.state, randomPress(screenOf(last.state), rng));
    if (outcome.refused) throw new Error(`An enabled control was refused as ${outcome.refused}`);
    steps.push(outcome);
  }
  return steps;
}

export const tapUntil = (start, isThere, seed = 1) => tapThrough(start, seed, isThere).at(-1).state;

export const answersIn = (steps) => steps.flatMap(({ events }) => events.filter(({ type }) => type === 'answered'));

export const reloaded = (state) => resumeSession(JSON.parse(JSON.stringify(toSaved(state))));
