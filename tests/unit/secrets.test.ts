import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import { allSeats } from '../../src/core/seats';
import { nextMove, playOut, RULES } from './support/play-out';
import { redealt } from './support/redeal';

const rules = RULES.enchantresses;

/** What `viewer` learns from a move, up to the opening of the cauldrons. */
function seen(state, move, viewer) {
  const steps = rules.apply(state, move, seededRng(0));
  const opening = steps.findIndex(({ event }) => event.type === 'opened');
  return steps.slice(0, opening < 0 ? undefined : opening).map((step) => {
    const view = rules.view(step.state, viewer);
    // A token that she is given is hers to see.
    const isGiven = ['gave', 'swapped', 'turn', 'ready', 'hair'].includes(step.event.type);
    const others = view.secrets.filter((_, seat) => seat !== viewer);
    return { event: step.event, view: isGiven ? { ...view, secrets: others } : view };
  });
}

test.each([2, 3, 4])("with %i players no view, choice or event depends on another player's secret", (seats) => {
  const game = 'enchantresses';
  const rng = seededRng(seats);
  for (const seed of range(1, 6)) {
    playOut({ game, seats, seed }, ({ state }) => {
      const move = nextMove({ game }, state, rng);
      if (!move) return;
      for (const viewer of [...allSeats(seats), 'table']) {
        const other = redealt(state, viewer, rng, false);
        expect(rules.view(other, viewer)).toEqual(rules.view(state, viewer));
        expect(rules.pending(other)).toEqual(rules.pending(state));
        if (viewer !== 'table') expect(rules.actions(other, viewer)).toEqual(rules.actions(state, viewer));

        // A call turns the held token over, and a rival can only play a token that she holds.
        const twin = redealt(state, viewer, rng, move.action.type === 'call');
        const isRivalsToken = move.action.type === 'token' && move.seat !== viewer;
        const twinMove = isRivalsToken ? { ...move, action: rules.actions(twin, move.seat)[0] } : move;
        expect(seen(twin, twinMove, viewer)).toEqual(seen(state, move, viewer));
      }
    });
  }
});
