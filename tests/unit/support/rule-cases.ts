import { play, startMatch } from '../../../src/core/match';
import { seededRng } from '../../../src/core/rng';
import { byColour, seatColours } from '../../../src/core/seats';
import { scorePotion } from '../../../src/games/enchantresses/score';
import { DIE_FACES } from '../../../src/games/enchantresses/tokens';
import { RULES, start } from './play-out';

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));
const sorted = (list) => [...list].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));

/** Text that is the same for equal values, whatever the order of their keys and lists. */
function canonical(value) {
  if (Array.isArray(value)) return `[${sorted(value.map(canonical))}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return `{${sorted(Object.entries(value).map(([key, item]) => `${key}:${canonical(item)}`))}}`;
}
const distinct = (outcomes) => sorted(new Set(outcomes.map(canonical)));

function matchAt(game, seats, options, { turn, turnsPlayed = 0 }, position) {
  const { state } = start({ game, seats, seed: 0, options });
  return startMatch({ ...state, ...position, rounds: { ...state.rounds, turn, turnsPlayed } }, seededRng(0));
}

function capCase(given, pieces, read, write) {
  const rules = RULES[given.game];
  const colours = seatColours(Object.keys(pieces).length);
  const seat = colours.indexOf(given.turn);
  const rounds = { turn: seat, turnsPlayed: given.turnsPlayed };
  const before = matchAt(given.game, colours.length, { rules: given.rules }, rounds, read(colours));
  const rolled = play(rules, before, { seat, action: { type: 'roll', value: given.roll } });
  const outcomes = rules.actions(rolled.state, seat).map((action) => {
    const { state } = play(rules, rolled, { seat, action });
    const named = (bySeat) => Object.fromEntries(colours.map((colour, index) => [colour, bySeat[index]]));
    const winners = (state.outcome?.winners ?? []).map((winner) => colours[winner]);
    return { ...write(state, named, colours), winners };
  });
  return { actual: distinct(outcomes), expected: distinct(given.outcomes) };
}

const race = (given) =>
  capCase(
    given,
    given.caps,
    (colours) => ({ caps: colours.map((colour) => given.caps[colour]) }),
    (state, named) => ({ caps: named(state.caps) }),
  );

const chase = (given) =>
  capCase(
    given,
    given.yard,
    (colours) => {
      const seatOf = (colour) => colours.indexOf(colour);
      return {
        stacks: Object.entries(given.track).map(([index, { top, under }]) => ({
          index: Number(index),
          top: seatOf(top),
          under: under.map(seatOf),
        })),
        yards: colours.map((colour) => given.yard[colour]),
        houses: colours.map((colour) => given.house[colour].map(seatOf)),
      };
    },
    (state, named, colours) => {
      const colourOf = (seat) => colours[seat];
      return {
        track: Object.fromEntries(
          state.stacks.map(({ index, top, under }) => [index, { top: colourOf(top), under: under.map(colourOf) }]),
        ),
        yard: named(state.yards),
        house: named(state.houses.map((house) => house.map(colourOf))),
        next: state.outcome ? null : colourOf(state.rounds.turn),
      };
    },
  );

const readToken = (text) => ({ colour: text.replace(/\d+$/, ''), strength: Number(text.replace(/^\D+/, '')) });
const writeTokens = (tokens) => sorted(tokens.map(({ colour, strength }) => colour + strength));

function enchantresses({ turn, hands, cauldrons, play: script, outcome }) {
  const rules = RULES.enchantresses;
  const position = {
    hands: hands.map((hand) => hand.map(readToken)),
    cauldrons: byColour((colour) => cauldrons[colour].map(readToken)),
  };
  let match = matchAt('enchantresses', hands.length, { rules: 'classic' }, { turn }, position);
  const act = (action, seat = rules.pending(match.state).seat) => (match = play(rules, match, { seat, action }));
  const playToken = (text) => act({ type: 'token', token: readToken(text) });

  act({ type: 'roll', value: DIE_FACES.indexOf(script.face) + 1 });
  if (script.face === 'cross') act({ type: 'aim', cauldron: script.cauldron });
  if (script.face === 'swap') act({ type: 'partner', partner: script.partner });
  playToken(script.token);
  if (script.face === 'swap') playToken(script.reply);
  if (typeof script.challenger === 'number') act({ type: 'call' }, script.challenger);
  else if (script.face in cauldrons) act({ type: 'drop' }, turn);
  if (script.gift) playToken(script.gift);

  const { state } = match;
  return {
    actual: {
      hands: state.hands.map(writeTokens),
      cauldrons: mapValues(state.cauldrons, writeTokens),
      phase: state.phase.kind,
    },
    expected: {
      hands: outcome.hands.map(sorted),
      cauldrons: mapValues(outcome.cauldrons, sorted),
      phase: outcome.over ? 'over' : 'roll',
    },
  };
}

const score = ({ scoring, colour, tokens, hair, score: expected }) => ({
  actual: scorePotion({ colour, tokens: tokens.map(readToken), hair }, scoring),
  expected,
});

const SHAPES = new Map([
  ['caps-race', race],
  ['caps-chase', chase],
  ['enchantresses', enchantresses],
  ['enchantresses-score', score],
]);

/** What the real rules make of a case, and what the case expects, in one comparable form. */
export function runCase(given) {
  const run = SHAPES.get(given?.game);
  if (!run) throw new Error(`Unknown case shape "${given?.game}": "game" must be ${[...SHAPES.keys()].join(', ')}`);
  return run(given);
}
