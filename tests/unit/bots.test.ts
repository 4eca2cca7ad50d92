import { describe, expect, test } from 'vitest';
import { range, repeat } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import { GAME_IDS } from '../../src/games/catalogue';
import { BOT_STYLES, RULE_SETS } from '../../src/games/options';
import { BOTS, eventsOf, playOut, RULES, start, winRate } from './support/play-out';

const eventsAmong = (game, style, matches) =>
  range(1, matches).flatMap((seed) => eventsOf({ game, seats: 2, seed, styles: [style, style] }));
const countOf = (events, type) => events.filter((event) => event.type === type).length;

describe.each(GAME_IDS)('%s', (game) => {
  // Each floor is more than two standard errors above an even share. Luck rules the short Race for two.
  test.each([
    ['short', 2, 400, 0.56],
    ['short', 3, 90, 0.45],
    ['classic', 2, 30, 0.69],
  ])('a keen bot beats random players clearly: %s rules, %i seats', (rules, seats, matches, floor) => {
    expect(winRate({ game, rules, seats, style: 'keen', matches })).toBeGreaterThan(floor);
  });

  test('bots of either style finish a match among themselves by legal moves', () => {
    for (const style of BOT_STYLES) {
      for (const rules of RULE_SETS) {
        const { state } = playOut({ game, seats: 3, seed: 1, options: { rules }, styles: repeat(style, 3) });
        expect(RULES[game].pending(state).kind).toBe('over');
      }
    }
  });

  test('gentle bots capture or call far less than keen ones', () => {
    const type = { 'caps-race': 'hit', 'caps-chase': 'covered', enchantresses: 'called' }[game];
    const [gentle, keen] = BOT_STYLES.map((style) => {
      const events = eventsAmong(game, style, 40);
      return countOf(events, type) / countOf(events, 'rolled');
    });
    expect(gentle).toBeLessThan(keen * 0.6);
  });
});

describe('in Enchantresses', () => {
  const game = 'enchantresses';
  const tokens = (colour, count) => range(1, count).map((strength) => ({ colour, strength }));

  function viewOf(phase, hand) {
    const { state } = start({ game, seats: 2, seed: 1 });
    const hands = [hand, repeat({ colour: 'green', strength: 1 }, 23 - hand.length)];
    const turn = phase.kind === 'hover' ? 1 : 0;
    const rounds = { ...state.rounds, turn };
    return RULES[game].view({ ...state, rounds, phase, face: phase.cauldron, hands, owners: ['blue', 'green'] }, 0);
  }
  const share = (happens) => range(1, 200).filter((seed) => happens(seededRng(seed))).length / 200;

  test('a keen bot sometimes bluffs with the right colour in hand, and a gentle one never does', () => {
    const hand = [...tokens('red', 2), ...tokens('yellow', 2)];
    const view = viewOf({ kind: 'hold', cauldron: 'red' }, hand);
    const actions = hand.map((token) => ({ type: 'token', token }));
    const bluffs = (style) => share((rng) => BOTS[game].choose(view, actions, style, rng).token.colour !== 'red');
    expect(bluffs('keen')).toBeGreaterThan(0.3);
    expect(bluffs('keen')).toBeLessThan(0.7);
    expect(bluffs('gentle')).toBe(0);
  });

  test('a keen bot always calls when it holds the whole colour, and seldom when it holds none', () => {
    const calls = (hand) =>
      share((rng) => BOTS[game].calls(viewOf({ kind: 'hover', cauldron: 'red' }, hand), 'keen', rng));
    expect(calls(tokens('red', 6))).toBe(1);
    expect(calls(tokens('yellow', 6))).toBeLessThan(0.1);
  });
});
