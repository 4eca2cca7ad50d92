import { dieSvg } from '../../../art/pieces';
import type { Seat } from '../../../core/seats';
import { tumble } from '../../../render/die';
import { pulse, sparkle, wobble } from '../../../render/effects';
import { PIP_FACES } from '../../../render/pip-die';
import { scaled } from '../../../render/sprite';
import type { Theatre } from '../../../render/theatre';
import type { Place } from '../layout';
import type { CapEvent } from '../turn';
import { capKey, standOf, tallyKey } from './caps';
import { avatarKey, DIE, DISH, drawTable } from './draw';
import { celebrate } from './finale';
import { actMove, jump } from './hops';
import { BALLOON } from './props';
import { pileOn, type Table } from './table';

const FLIGHT_MS = 1100;
/** All the caps that leave a pile have set off within this time. */
const STAGGER_MS = 140;

export const shakeHeads = (theatre: Theatre, table: Table, place: Place): Promise<unknown> =>
  Promise.all(pileOn(table, place).map((_, level) => wobble(theatre, capKey(place, level), 700)));

/** A cap is never thrown home: a balloon carries it. */
function holdBalloon(theatre: Theatre, capKey: string, width: number): Promise<void> {
  const key = `balloon:${capKey}`;
  theatre.add({ key, art: BALLOON, x: 0, y: 0, width, origin: { x: 0.5, y: 1 } });
  return theatre.animate(FLIGHT_MS, (time) => {
    const { x = 0, y = 0, width: cap = 0, scaleY = 1 } = theatre.get(capKey) ?? {};
    const gone = Math.max(0, (time - 0.75) * 4);
    theatre.set(key, {
      x,
      y: y - cap * scaleY * 0.82 - width * gone,
      alpha: 1 - gone,
      ...scaled(Math.min(1, time * 8)),
    });
  });
}

/** The caps that `leave` the pile on `from` sail to a yard or a house, and the rest settle down. */
export async function sendOff(
  theatre: Theatre,
  [before, after]: readonly [Table, Table],
  from: Place,
  to: Place,
  leaves: (seat: Seat, isTop: boolean) => boolean,
): Promise<void> {
  const pile = pileOn(before, from).map((seat, level, all) => ({
    key: capKey(from, level),
    goes: leaves(seat, level === all.length - 1),
  }));
  const going = pile.filter(({ goes }) => goes);
  const there = pileOn(before, to).length;
  const { radius } = before.layout;
  theatre.remove(tallyKey(from));
  await Promise.all([
    ...pile
      .filter(({ goes }) => !goes)
      .map(({ key }, level) => jump(theatre, key, standOf(after, from, level), radius * 1.2, 480)),
    ...pileOn(before, to).map((_, level) =>
      jump(theatre, capKey(to, level), standOf(after, to, level), radius / 3, FLIGHT_MS),
    ),
    ...going.map(async ({ key }, index) => {
      await theatre.wait(20 + (STAGGER_MS * index) / going.length);
      theatre.raise(key);
      await Promise.all([
        jump(theatre, key, standOf(after, to, there + index), radius * 2, FLIGHT_MS),
        to.kind === 'yard' && holdBalloon(theatre, key, radius * 2.2),
        index === 0 && theatre.wait(FLIGHT_MS * 0.6).then(() => sparkle(theatre, to, to.radius, FLIGHT_MS / 2)),
      ]);
    }),
  ]);
}

/** A player is glad to see her cap back. */
export const welcome = (theatre: Theatre, seat: Seat): Promise<void> =>
  theatre.wait(FLIGHT_MS * 0.7).then(() => pulse(theatre, avatarKey(seat), 400));

/** The events that both cap games have. */
export async function actShared(theatre: Theatre, event: CapEvent, before: Table, after: Table): Promise<void> {
  switch (event.type) {
    case 'rolled':
      theatre.show(drawTable(after));
      return tumble(theatre, DIE, PIP_FACES, dieSvg(event.roll));
    case 'moved':
      return actMove(theatre, event, before, after);
    case 'turn': {
      const passing = theatre.glide(drawTable(after), { ms: 360 });
      [DISH, DIE].forEach((key) => theatre.raise(key));
      return passing.then(() => pulse(theatre, avatarKey(event.seat), 220));
    }
    case 'over':
      return celebrate(theatre, after, event.winners);
  }
}
