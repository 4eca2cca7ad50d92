import { play, startMatch } from '../../../src/core/match';
import { chance, pick, seededRng, shuffled } from '../../../src/core/rng';
import { BOARDS } from '../../../src/games/catalogue';
import { DEFAULT_OPTIONS } from '../../../src/games/options';

const ofEachGame = (part) => Object.fromEntries(Object.entries(BOARDS).map(([id, game]) => [id, game[part]]));
export const RULES = ofEachGame('rules');
export const BOTS = ofEachGame('bot');

const RANDOM_PLAYER = {
  choose: (_view, actions, _style, rng) => pick(actions, rng),
  calls: (_view, _style, rng) => chance(0.2, rng),
};
const MOST_MOVES = 20_000;

export function start({ game, seats, seed, options = {} }) {
  const rng = seededRng(seed);
  return startMatch(RULES[game].setup(seats, { ...DEFAULT_OPTIONS, ...options }, rng), rng);
}

/** `styles` is by seat; a seat without one picks at random, and calls one time in five. */
export function nextMove({ game, styles = [] }, state, rng) {
  const rules = RULES[game];
  const player = (seat) => (styles[seat] ? BOTS[game] : RANDOM_PLAYER);
  const pending = rules.pending(state);
  if (pending.kind === 'over') return null;
  if (pending.kind === 'call') {
    const calls = (seat) => player(seat).calls(rules.view(state, seat), styles[seat], rng);
    const seat = shuffled(pending.callers, rng).find(calls);
    return seat === undefined ? pending.lapse : { seat, action: pending.call };
  }
  const { seat } = pending;
  return { seat, action: player(seat).choose(rules.view(state, seat), rules.actions(state, seat), styles[seat], rng) };
}

/** Plays a match to its end and shows `watch` the match after every move. */
export function playOut(table, watch = () => {}, from = start(table)) {
  const rng = seededRng(table.seed, 1);
  let match = from;
  for (let move; (move = nextMove(table, match.state, rng));) {
    if (match.log.length > MOST_MOVES) throw new Error(`The match does not end: ${JSON.stringify(table)}`);
    match = play(RULES[table.game], match, move);
    watch(match);
  }
  return match;
}

export function eventsOf(table, from = start(table)) {
  const events = [];
  playOut(table, ({ steps }) => events.push(...steps.map(({ event }) => event)), from);
  return events;
}

/** One bot among random players, in each seat in turn, over seeds from 0. A shared win counts as its share. */
export function winRate({ game, rules, seats, style, matches }) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const seat = seed % seats;
    const { state } = playOut({ game, seats, seed, options: { rules }, styles: { [seat]: style } });
    const { winners } = RULES[game].pending(state);
    if (winners.includes(seat)) wins += 1 / winners.length;
  }
  return wins / matches;
}
