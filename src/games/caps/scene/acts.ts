import { dieSvg } from '../../../art/pieces';
import { at } from '../../../engine/lists';
import type { Seat } from '../../../engine/seats';
import { tumble } from '../../../stage/die';
import { confetti, pulse, sparkle, wobble } from '../../../stage/effects';
import { PIP_FACES } from '../../../stage/pip-die';
import type { Theatre } from '../../../stage/theatre';
import type { Place } from '../layout';
import type { CapEvent } from '../turn';
import { capKey, standOf, tallyKey } from './caps';
import { avatarKey, DIE, drawTable } from './draw';
import { actMove, jump } from './hops';
import { pileOn, type Table } from './table';

const FLIGHT_MS = 640;
/** All the caps that leave a pile have set off within this time. */
const STAGGER_MS = 200;

/** Every cap on a place jumps on the spot, `height` radii high. */
export const bounce = (
  theatre: Theatre,
  table: Table,
  place: Place,
  height: number,
  ms: number,
  spin = 0,
): Promise<unknown> =>
  Promise.all(
    pileOn(table, place).map((_, level) =>
      jump(theatre, capKey(place, level), standOf(table, place, level), table.layout.radius * height, ms, spin),
    ),
  );

export const shakeHeads = (theatre: Theatre, table: Table, place: Place): Promise<unknown> =>
  Promise.all(pileOn(table, place).map((_, level) => wobble(theatre, capKey(place, level), 700)));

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
      await theatre.wait(60 + (STAGGER_MS * index) / going.length);
      theatre.raise(key);
      const flight = jump(theatre, key, standOf(after, to, there + index), radius * 2, FLIGHT_MS);
      if (index === 0) await theatre.wait(FLIGHT_MS / 2).then(() => sparkle(theatre, to, to.radius, FLIGHT_MS * 0.7));
      await flight;
    }),
  ]);
}

/** A player is glad to see her cap back. */
export const welcome = (theatre: Theatre, seat: Seat): Promise<void> =>
  theatre.wait(450).then(() => pulse(theatre, avatarKey(seat), 400));

async function celebrate(theatre: Theatre, table: Table, winners: readonly Seat[]): Promise<void> {
  theatre.show(drawTable(table));
  theatre.cue('cheer');
  const places = new Map(table.caps.map(({ place }) => [place.id, place]));
  const dance = async (place: Place, index: number) => {
    await theatre.wait(1 + (index % 4) * 90);
    for (const height of [0.8, 0.8, 1.2]) await bounce(theatre, table, place, height, 420);
  };
  await Promise.all([
    confetti(theatre),
    ...[...places.values()].map(dance),
    ...table.layout.camps.map((_, seat) => pulse(theatre, avatarKey(seat), 1500, 0.15, 3)),
    ...winners
      .map((seat) => at(table.layout.camps, seat).yard)
      .map((yard) => sparkle(theatre, yard, yard.radius * 1.4, 900)),
  ]);
}

/** The events that both cap games have. */
export async function actShared(theatre: Theatre, event: CapEvent, before: Table, after: Table): Promise<void> {
  switch (event.type) {
    case 'rolled':
      theatre.show(drawTable(after));
      return tumble(theatre, DIE, PIP_FACES, dieSvg(event.roll));
    case 'moved':
      return actMove(theatre, event, before, after);
    case 'turn':
      await Promise.all([
        theatre.glide(drawTable(after), { ms: 380 }),
        theatre.wait(380).then(() => pulse(theatre, avatarKey(event.seat), 240)),
      ]);
      return;
    case 'over':
      return celebrate(theatre, after, event.winners);
  }
}
