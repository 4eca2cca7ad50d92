import { at } from '../../core/lists';
import { shuffled } from '../../core/rng';
import { startRounds } from '../../core/rounds';
import type { Pending, Rules } from '../../core/rules';
import { allSeats, byColour, COLOURS, seatsAfter } from '../../core/seats';
import { deck, distinctTokens, sortedTokens } from './tokens';
import { applyMove } from './turn';
import type { Enchantresses, EnchantressesState } from './types';

const SHORT_TURNS = 48;

export const enchantressesRules: Rules<Enchantresses> = {
  setup(seats, options, rng) {
    const tokens = shuffled(deck(options.scoring), rng);
    return {
      rounds: startRounds(seats, options, options.rules === 'short' ? SHORT_TURNS : null),
      scoring: options.scoring,
      openHands: options.openHands,
      phase: { kind: 'roll' },
      face: null,
      opened: [],
      hands: allSeats(seats).map((seat) => sortedTokens(tokens.filter((_, index) => index % seats === seat))),
      owners: shuffled(COLOURS, rng).slice(0, seats),
      cauldrons: byColour(() => []),
      held: null,
      princeIn: null,
    };
  },

  pending,

  actions(state, seat) {
    const waiting = pending(state);
    if (waiting.kind === 'call') return [waiting.callers.includes(seat) ? waiting.call : waiting.lapse.action];
    if (waiting.kind === 'over' || waiting.seat !== seat) return [];
    switch (state.phase.kind) {
      case 'roll':
        return [{ type: 'roll' }];
      case 'aim':
        return COLOURS.map((cauldron) => ({ type: 'aim', cauldron }));
      case 'partner':
        return seatsAfter(state.rounds.seats, seat).map((partner) => ({ type: 'partner', partner }));
      default:
        return distinctTokens(at(state.hands, seat)).map((token) => ({ type: 'token', token }));
    }
  },

  apply: applyMove,

  reveals: ({ event, state }) =>
    event.type === 'opened' || (!state.openHands && ['called', 'gave', 'swapped'].includes(event.type)),

  view: ({ rounds, scoring, openHands, phase, face, opened, hands, owners, cauldrons }, viewer) => ({
    viewer,
    rounds,
    scoring,
    openHands,
    phase,
    face,
    opened,
    handSizes: hands.map((hand) => hand.length),
    cauldronSizes: byColour((colour) => cauldrons[colour].length),
    secrets: hands.map((hand, seat) => (openHands || seat === viewer ? { hand, cauldron: at(owners, seat) } : null)),
  }),
};

function pending({ phase, rounds }: EnchantressesState): Pending<Enchantresses> {
  switch (phase.kind) {
    case 'over':
      return phase;
    case 'hover':
      return {
        kind: 'call',
        callers: seatsAfter(rounds.seats, rounds.turn),
        call: { type: 'call' },
        lapse: { seat: rounds.turn, action: { type: 'drop' } },
      };
    case 'gift':
      return { kind: 'turn', seat: phase.from };
    case 'reply':
      return { kind: 'turn', seat: phase.partner };
    default:
      return { kind: 'turn', seat: rounds.turn };
  }
}
