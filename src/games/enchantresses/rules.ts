import { at } from '../../core/lists';
import { shuffled } from '../../core/rng';
import { startRounds } from '../../core/rounds';
import type { Pending, Rules } from '../../core/rules';
import { allSeats, byColour, COLOURS, seatsAfter } from '../../core/seats';
import { BREW_HAND, brewHands, brewScoring } from './brew';
import { deck, distinctTokens, sortedTokens } from './tokens';
import { applyMove } from './turn';
import type { Enchantresses, EnchantressesState } from './types';

const SHORT_TURNS = 48;

export const enchantressesRules: Rules<Enchantresses> = {
  setup(seats, options, rng) {
    const isBrew = options.rules === 'mini';
    const scoring = isBrew ? brewScoring(options) : options.scoring;
    const tokens = shuffled(deck(scoring), rng);
    const owners = shuffled(COLOURS, rng).slice(0, seats);
    const dealt = () => allSeats(seats).map((seat) => tokens.filter((_, index) => index % seats === seat));
    return {
      rounds: startRounds(seats, options, options.rules === 'short' ? SHORT_TURNS : null),
      scoring,
      ...(isBrew && { isBrew }),
      openHands: options.openHands,
      phase: { kind: 'roll' },
      face: null,
      opened: [],
      hands: (isBrew ? brewHands(owners, tokens, BREW_HAND) : dealt()).map(sortedTokens),
      owners,
      cauldrons: byColour(() => []),
      held: null,
      princeIn: null,
    };
  },

  pending,

  actions(state, seat) {
    const waiting = pending(state);
    if (waiting.kind === 'call' && seat === waiting.lapse.seat) return [waiting.lapse.action];
    if (waiting.kind === 'call') return waiting.callers.includes(seat) ? [waiting.call] : [];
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

  view: ({ rounds, scoring, isBrew, openHands, phase, face, opened, hands, owners, cauldrons }, viewer) => ({
    viewer,
    ...(isBrew && { isBrew }),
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

function pending({ phase, rounds, hands }: EnchantressesState): Pending<Enchantresses> {
  switch (phase.kind) {
    case 'over':
      return phase;
    case 'hover':
      return {
        kind: 'call',
        // Whoever catches a bluff gives a token, so she must have one.
        callers: seatsAfter(rounds.seats, rounds.turn).filter((seat) => at(hands, seat).length > 0),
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
