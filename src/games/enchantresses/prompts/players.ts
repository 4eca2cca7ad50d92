import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { playerIcon } from '../../../learning/icons';
import type { PromptSettings, Prompt } from '../../../learning/prompt';
import { seatSpot } from '../spots';
import { sumTask, takeTask } from './arithmetic';
import { gapTask, mostTask, type Amount } from './compare';
import { asked, canBeAsked, say, shown, type Task } from './task';

const amountOf = (counts: readonly number[], seat: Seat): Amount => ({
  count: at(counts, seat),
  owner: playerIcon(seat),
  name: { seat },
  spot: seatSpot(seat),
});

/** `handSizes` are from before the token leaves her hand. */
export function oneFewer(handSizes: readonly number[], seat: Seat, settings: PromptSettings): Task {
  const had = at(handSizes, seat);
  const ask = { say: say('play.gives', { count: had }), marks: { lit: [seatSpot(seat)] } };
  return takeTask('one-fewer', settings, [had, 1], ask);
}

export function afterGift(handSizes: readonly number[], seat: Seat, settings: PromptSettings): Task {
  const size = at(handSizes, seat);
  const ask = { say: say('play.gets', { seat: { seat }, count: size }), marks: { lit: [seatSpot(seat)] } };
  return sumTask('after-gift', settings, [size, 1], ask);
}

export function handsTasks(handSizes: readonly number[], seats: readonly Seat[], settings: PromptSettings): Task[] {
  const amounts = seats.map((seat) => amountOf(handSizes, seat));
  const sizes = amounts.map(({ count }) => count);
  const ask = { say: say('play.both-hands'), marks: { lit: seats.map(seatSpot) } };
  return [mostTask('fuller-hand', settings, amounts, say('play.hands')), sumTask('both-hands', settings, sizes, ask)];
}

export function standingPrompts(standing: readonly number[], settings: PromptSettings): Prompt[] {
  const level = settings.levels.compare;
  const amounts = standing.map((_, seat) => amountOf(standing, seat));
  const margin = gapTask('winning-margin', settings, amounts, say('compare.margin'));
  const wantsMargin = level === 6 || (level === 5 && settings.kinds.includes('winning-margin'));
  const task =
    wantsMargin && canBeAsked(margin) ? margin : mostTask('best-potion', settings, amounts, say('compare.best'));
  return [canBeAsked(task) ? asked(task, settings) : shown(task, settings)];
}
