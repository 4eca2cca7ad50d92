import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { playerIcon } from '../../../learning/icons';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';
import { mostSpec, type Amount } from '../../../learning/specs/compare';
import { takeSpec } from '../../../learning/specs/difference';
import { sumSpec } from '../../../learning/specs/sum';
import { seatSpot } from '../spots';
import { say } from '../words';
import type { Handover } from './play-kinds';

export const amountOf = (counts: readonly number[], seat: Seat): Amount => ({
  count: at(counts, seat),
  owner: playerIcon(seat),
  name: { seat },
  spot: seatSpot(seat),
});

export function oneFewer({ view, seat }: Handover, fit: Fit): PromptSpec {
  const from = at(view.handSizes, seat);
  return takeSpec(
    { ask: { say: say('play.gives', { count: from }), marks: { lit: [seatSpot(seat)] } }, from, taken: 1 },
    fit,
  );
}

export function afterGift({ view, other }: Handover, fit: Fit): PromptSpec {
  const count = at(view.handSizes, other);
  const ask = { say: say('play.gets', { seat: { seat: other }, count }), marks: { lit: [seatSpot(other)] } };
  return sumSpec({ ask, addends: [count, 1] }, fit);
}

export const fuller = ({ view, seat, other }: Handover, fit: Fit): PromptSpec =>
  mostSpec(say('play.hands'), [amountOf(view.handSizes, seat), amountOf(view.handSizes, other)], fit);

export function bothHands({ view, seat, other }: Handover, fit: Fit): PromptSpec {
  const ask = { say: say('play.both-hands'), marks: { lit: [seat, other].map(seatSpot) } };
  return sumSpec({ ask, addends: [at(view.handSizes, seat), at(view.handSizes, other)] }, fit);
}
