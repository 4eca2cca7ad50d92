import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, repeat, sum } from '../../src/core/lists';
import { play, replay, TIME_UP } from '../../src/core/match';
import { seededRng } from '../../src/core/rng';
import { allSeats } from '../../src/core/seats';
import { raceBoardOf, trackIndex } from '../../src/games/caps-race/board';
import { deck, sortedTokens } from '../../src/games/enchantresses/tokens';
import { GAME_IDS } from '../../src/games/catalogue';
import { RULE_SETS, SCORINGS } from '../../src/games/options';
import { eventsOf, nextMove, playOut, RULES, start } from './support/play-out';

const KINDS = GAME_IDS.flatMap((game) => RULE_SETS.flatMap((rules) => [2, 3, 4].map((seats) => [game, rules, seats])));

const CONSERVED = {
  'caps-race'({ caps, rounds, ...choice }, isSettled) {
    const board = raceBoardOf(choice);
    const isWhole = (own) => own.length === board.caps && own.every((p) => p >= 0 && p <= board.track + board.lane);
    const circles = caps.flatMap((own, seat) => [...new Set(own)].map((p) => trackIndex(board, rounds.seats, seat, p)));
    const taken = circles.filter((index) => index !== null);
    return caps.every(isWhole) && (!isSettled || new Set(taken).size === taken.length);
  },
  'caps-chase'({ stacks, yards, houses, rules }, isSettled) {
    const out = [...stacks.flatMap(({ top, under }) => [top, ...under]), ...houses.flat()];
    const isWhole = (inYard, seat) =>
      inYard >= 0 && inYard + out.filter((cap) => cap === seat).length === (rules === 'mini' ? 2 : 4);
    return yards.every(isWhole) && (!isSettled || new Set(stacks.map(({ index }) => index)).size === stacks.length);
  },
  enchantresses({ hands, cauldrons, held, scoring, isBrew }) {
    const tokens = [...hands.flat(), ...Object.values(cauldrons).flat(), ...(held ? [held] : [])];
    if (isBrew) return tokens.length === 5 * hands.length;
    return JSON.stringify(sortedTokens(tokens)) === JSON.stringify(deck(scoring));
  },
};

describe.each(KINDS)('%s, %s, %i seats', (game, rules, seats) => {
  const tables = fc.record({
    game: fc.constant(game),
    seats: fc.constant(seats),
    seed: fc.nat(),
    options: fc.record({
      rules: fc.constant(rules),
      scoring: fc.constantFrom(...SCORINGS),
      openHands: fc.boolean(),
      first: fc.nat(seats - 1),
      level: fc.integer({ min: 1, max: 6 }),
    }),
  });
  const always = (check, extra = fc.constant(null)) =>
    fc.assert(fc.property(tables, extra, check), { seed: 1, numRuns: rules === 'classic' ? 4 : 12 });

  /** A seat with no free cap is passed over, which counts as its turn. */
  function turnsBySeat(table, events) {
    const turns = events.filter(({ type }) => type === 'rolled' || type === 'passed-over');
    return allSeats(table.seats).map((seat) => turns.filter((event) => event.seat === seat).length);
  }

  test('a match ends, with every piece accounted for at every step', () =>
    always((table) => {
      const { state } = playOut(table, (match) => {
        const broken = match.steps.find((step) => !CONSERVED[game](step.state, step.state === match.state));
        if (broken) expect.fail(`Pieces are wrong after ${JSON.stringify(broken)}`);
      });
      expect(RULES[game].pending(state).standing).toHaveLength(seats);
      expect(allSeats(seats).flatMap((seat) => RULES[game].actions(state, seat))).toEqual([]);
    }));

  test('a match saved as JSON at any move and replayed is identical', () =>
    always((table, cut) => {
      const history = [];
      const { log } = playOut(table, (match) => history.push(match));
      const saved = history[cut % history.length];
      const resumed = replay(RULES[game], start(table), JSON.parse(JSON.stringify(saved.log)));
      expect(resumed).toEqual(saved);
      expect(replay(RULES[game], resumed, log.slice(saved.log.length))).toEqual(history[history.length - 1]);
    }, fc.nat()));

  test('a limit in rounds gives everyone that many turns', () =>
    always(
      (table, rounds) => {
        const events = eventsOf({ ...table, options: { ...table.options, rounds } });
        fc.pre(events.at(-1).byLimit === true);
        expect(turnsBySeat(table, events)).toEqual(repeat(rounds, seats));
      },
      // Only the small chase can end by itself this soon.
      fc.integer({ min: 1, max: 2 }),
    ));

  test('when time is up the round is finished, and no other is begun', () =>
    always(
      (table, moves) => {
        const rng = seededRng(table.seed, 2);
        const events = [];
        let match = start(table);
        for (let made = 0; made < moves && !match.state.outcome; made++) {
          match = play(RULES[game], match, nextMove(table, match.state, rng));
          events.push(...match.steps.map(({ event }) => event));
        }
        events.push(...eventsOf(table, play(RULES[game], match, TIME_UP)));
        fc.pre(events.at(-1).byLimit === true);
        expect(turnsBySeat(table, events)).toEqual(repeat(match.state.rounds.round, seats));
      },
      fc.nat(2 * seats + 1),
    ));

  test('a move out of turn, or a die that is not 1 to 6, is refused', () => {
    const match = start({ game, seats, seed: 1, options: { rules } });
    const roll = (seat, value) => () => play(RULES[game], match, { seat, action: { type: 'roll', value } });
    for (const refused of [roll(1, 3), roll(0, 0), roll(0, 7), roll(0, 1.5), roll(0, '3')]) {
      expect(refused).toThrow('Illegal move');
    }
  });
});

describe('random play lasts as long as the rules lead one to expect', () => {
  // The median number of turns with 2, 3 and 4 players.
  test.each([
    ['caps-race', 'classic', [206, 363, 571], 15],
    ['caps-race', 'short', [29, 31, 42], 151],
    ['caps-chase', 'classic', [236, 303, 344], 61],
    ['caps-chase', 'short', [48, 48, 48], 31],
    ['enchantresses', 'classic', [26, 23, 19], 151],
  ])('%s, %s', (game, rules, medians, matches) => {
    for (const [index, expected] of medians.entries()) {
      const turns = range(1, matches).map(
        (seed) => playOut({ game, seats: index + 2, seed, options: { rules } }).state.rounds.turnsPlayed + 1,
      );
      const median = turns.sort((a, b) => a - b)[(matches - 1) / 2];
      expect(Math.abs(median / expected - 1), `${index + 2} players: ${median} turns`).toBeLessThan(0.15);
    }
  });
});

describe('dice are fair', () => {
  const SEEDS = 3600;
  const rollsOf = (seed, stream) => {
    const rng = seededRng(seed, stream);
    return [rng.int(0, 5), rng.int(0, 5)];
  };

  test.each([
    ['two rolls in a row', (seed) => rollsOf(seed)],
    ['the first rolls of neighbouring seeds', (seed) => [rollsOf(2 * seed)[0], rollsOf(2 * seed + 1)[0]]],
    ["the first rolls of one seed's two streams", (seed) => [rollsOf(seed, 0)[0], rollsOf(seed, 1)[0]]],
    ['the first rolls of seeds 2³² apart', (seed) => [rollsOf(seed)[0], rollsOf(seed + 2 ** 32)[0]]],
  ])('%s fall evenly on all 36 pairs', (_, pairOf) => {
    const counts = repeat(0, 36);
    for (const [a, b] of range(1, SEEDS).map(pairOf)) counts[a * 6 + b]++;
    const expected = SEEDS / 36;
    // Chi-squared with 35 degrees of freedom passes 66.6 one time in a thousand.
    expect(sum(counts.map((count) => (count - expected) ** 2 / expected))).toBeLessThan(66.6);
  });
});
