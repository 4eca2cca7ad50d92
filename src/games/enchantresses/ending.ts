import { at, leaders } from '../../core/lists';
import { pick, type Rng } from '../../core/rng';
import { passTurn } from '../../core/rounds';
import type { Step } from '../../core/rules';
import { COLOURS, type Seat } from '../../core/seats';
import { scorePotion, type Potion } from './score';
import type { Enchantresses, EnchantressesState } from './types';

export function endTurn(state: EnchantressesState, rng: Rng): Step<Enchantresses>[] {
  const emptyHanded = state.hands.findIndex((hand) => hand.length === 0);
  const rounds = passTurn(state.rounds, (seat) => at(state.hands, seat).length > 0);
  // With so few tokens a turn matters, so a short brew finishes its round.
  const finishesRound = state.isBrew && rounds?.round === state.rounds.round;
  if (emptyHanded >= 0 && !finishesRound) return endGame(state, emptyHanded, false, rng);
  if (!rounds) return endGame(state, state.rounds.turn, true, rng);
  const next: EnchantressesState = { ...state, rounds, face: null, phase: { kind: 'roll' } };
  return [{ event: { type: 'turn', seat: rounds.turn }, state: next }];
}

function endGame(before: EnchantressesState, scatterer: Seat, byLimit: boolean, rng: Rng): Step<Enchantresses>[] {
  const princeIn = before.princeIn ?? pick(COLOURS, rng);
  let state: EnchantressesState = { ...before, face: null, phase: { kind: 'scoring' } };
  const steps: Step<Enchantresses>[] = [
    { event: { type: 'ready', seat: scatterer, byLimit }, state },
    { event: { type: 'hair', seat: scatterer }, state },
  ];

  const standing = before.owners.map((colour, seat) => {
    const potion: Potion = { colour, tokens: before.cauldrons[colour], hair: colour === princeIn ? 'prince' : 'horse' };
    const score = scorePotion(potion, before.scoring);
    const opened = { ...state, opened: [...state.opened, { ...potion, seat, score: null }] };
    state = { ...state, opened: [...state.opened, { ...potion, seat, score }] };
    steps.push({ event: { type: 'opened', seat, potion }, state: opened });
    steps.push({ event: { type: 'scored', seat, potion, score }, state });
    return score;
  });

  const outcome = {
    standing,
    winners: leaders(standing).filter((seat) => at(standing, seat) > 0),
    ...(byLimit && { byLimit }),
  };
  return [...steps, { event: { type: 'over', ...outcome }, state: { ...state, phase: { kind: 'over', ...outcome } } }];
}
