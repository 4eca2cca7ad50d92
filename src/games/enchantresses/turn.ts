import { at, last, update, withoutIndex } from '../../core/lists';
import type { Rng } from '../../core/rng';
import { rollDie, type Move, type Step } from '../../core/rules';
import type { Colour, Seat } from '../../core/seats';
import { brewFace } from './brew';
import { endTurn } from './ending';
import { DIE_FACES, isSameToken, sortedTokens, type DieFace, type Token } from './tokens';
import type { Enchantresses, EnchantressesState as State, Phase } from './types';

type Steps = Step<Enchantresses>[];

export function applyMove(state: State, { seat, action }: Move<Enchantresses>, rng: Rng): Steps {
  switch (action.type) {
    case 'roll': {
      const thrown = at(DIE_FACES, rollDie(action, rng) - 1);
      const face = state.isBrew ? brewFace(state, thrown) : thrown;
      return [{ event: { type: 'rolled', seat, face }, state: { ...state, face, phase: phaseAfter(face) } }];
    }
    case 'aim': {
      const { cauldron } = action;
      return [{ event: { type: 'aimed', seat, cauldron }, state: { ...state, phase: { kind: 'hold', cauldron } } }];
    }
    case 'partner': {
      const { partner } = action;
      return [{ event: { type: 'partnered', seat, partner }, state: { ...state, phase: { kind: 'offer', partner } } }];
    }
    case 'token':
      return playToken(take(state, seat, action.token), seat, action.token, rng);
    case 'call':
      return call(state, seat, rng);
    case 'drop':
      return thenEndTurn([drop(state, false)], rng);
  }
}

function phaseAfter(face: DieFace): Phase {
  if (face === 'cross') return { kind: 'aim' };
  return face === 'swap' ? { kind: 'partner' } : { kind: 'hold', cauldron: face };
}

function playToken(state: State, seat: Seat, token: Token, rng: Rng): Steps {
  const { phase } = state;
  switch (phase.kind) {
    case 'hold': {
      const { cauldron } = phase;
      const hovering: State = { ...state, held: token, phase: { kind: 'hover', cauldron } };
      const held: Step<Enchantresses> = { event: { type: 'held', seat, cauldron }, state: hovering };
      const mayCall = !state.openHands && state.face !== 'cross';
      return mayCall ? [held] : thenEndTurn([held, drop(hovering, state.openHands)], rng);
    }
    case 'gift': {
      const event = { type: 'gave', seat, to: phase.to, wasLast: at(state.hands, seat).length === 0 } as const;
      return thenEndTurn([{ event, state: give(state, phase.to, token) }], rng);
    }
    case 'offer': {
      const { partner } = phase;
      const offered: State = { ...state, held: token, phase: { kind: 'reply', partner } };
      return [{ event: { type: 'offered', seat, partner }, state: offered }];
    }
    case 'reply': {
      const roller = state.rounds.turn;
      const swapped = { ...give(give(state, roller, token), seat, heldToken(state)), held: null };
      return thenEndTurn([{ event: { type: 'swapped', seat: roller, partner: seat }, state: swapped }], rng);
    }
    default:
      throw new Error(`No token is played in the ${phase.kind} phase`);
  }
}

function call(state: State, caller: Seat, rng: Rng): Steps {
  const holder = state.rounds.turn;
  const token = heldToken(state);
  const cauldron = hoveredCauldron(state);
  const called: Step<Enchantresses> = { event: { type: 'called', seat: caller, holder, cauldron, token }, state };
  if (token.colour !== cauldron) {
    const phase = { kind: 'gift', from: caller, to: holder } as const;
    const caught = { ...give(state, holder, token), held: null, phase };
    return [called, { event: { type: 'caught', seat: holder, cauldron, token }, state: caught }];
  }
  const falseAlarm: Step<Enchantresses> = { event: { type: 'false-alarm', seat: holder, caller }, state };
  const dropped = drop(state, true);
  if (at(state.hands, holder).length === 0) return thenEndTurn([called, falseAlarm, dropped], rng);
  const phase = { kind: 'gift', from: holder, to: caller } as const;
  return [called, falseAlarm, { ...dropped, state: { ...dropped.state, phase } }];
}

function drop(state: State, isSeen: boolean): Step<Enchantresses> {
  const token = heldToken(state);
  const cauldron = hoveredCauldron(state);
  const cauldrons = { ...state.cauldrons, [cauldron]: [...state.cauldrons[cauldron], token] };
  return {
    event: { type: 'dropped', seat: state.rounds.turn, cauldron, token: isSeen ? token : null },
    state: { ...state, cauldrons, held: null, phase: { kind: 'roll' } },
  };
}

const thenEndTurn = (steps: Steps, rng: Rng): Steps => [...steps, ...endTurn(last(steps).state, rng)];

function take(state: State, seat: Seat, token: Token): State {
  const index = at(state.hands, seat).findIndex((other) => isSameToken(other, token));
  return { ...state, hands: update(state.hands, seat, (hand) => withoutIndex(hand, index)) };
}

const give = (state: State, seat: Seat, token: Token): State => ({
  ...state,
  hands: update(state.hands, seat, (hand) => sortedTokens([...hand, token])),
});

function heldToken({ held }: State): Token {
  if (!held) throw new Error('No token is held');
  return held;
}

function hoveredCauldron({ phase }: State): Colour {
  if (phase.kind !== 'hover') throw new Error('No token hovers');
  return phase.cauldron;
}
