import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { crown } from '../../../render/crown';
import { easeIn, overshoot } from '../../../render/easing';
import { confetti, pulse, sparkle, wobble } from '../../../render/effects';
import { disc, scaled } from '../../../render/sprite';
import type { Theatre } from '../../../render/theatre';
import type { Place } from '../layout';
import { CAP_ART } from './caps';
import { avatarKey, drawTable } from './draw';
import { bounce } from './hops';
import { HALO, SUNBURST } from './props';
import type { Table } from './table';

/** The winners' caps come to the middle, large and crowned, and take a bow. */
async function takeBow(theatre: Theatre, table: Table, winners: readonly Seat[]): Promise<void> {
  const { width, height } = theatre.box;
  const radius = Math.min(height * 0.2, width / (2.2 * Math.max(2, winners.length)));
  const middle = { x: 0, y: 0, radius };
  await Promise.all(
    winners.map(async (seat, index) => {
      const key = `winner:${seat}`;
      const parts = [
        disc(`${key}:halo`, HALO, middle, 1.5),
        disc(`${key}:rays`, SUNBURST, middle, 1.3),
        disc(`${key}:cap`, CAP_ART[at(table.layout.camps, seat).colour], middle, 0.85),
        { ...crown(`${key}:crown`, middle), x: 0, y: -radius * 0.78, width: radius * 0.8, angle: -8 },
      ];
      const x = width / 2 + (index - (winners.length - 1) / 2) * radius * 2.2;
      theatre.add({ key, parts, x, y: height / 2, ...scaled(0) });
      await theatre.move(key, scaled(1), { ms: 400, ease: overshoot });
      await Promise.all([wobble(theatre, key, 1200, 10), theatre.move(`${key}:rays`, { angle: 54 }, { ms: 1200 })]);
      await theatre.move(key, scaled(0), { ms: 200, ease: easeIn });
    }),
  );
}

export async function celebrate(theatre: Theatre, table: Table, winners: readonly Seat[]): Promise<void> {
  theatre.show(drawTable(table));
  theatre.cue('cheer');
  const places = new Map(table.caps.map(({ place }) => [place.id, place]));
  const dance = async (place: Place, index: number) => {
    await theatre.wait(1 + (index % 4) * 90);
    for (const height of [0.8, 0.8, 1.2]) await bounce(theatre, table, place, height, 420);
  };
  await Promise.all([
    takeBow(theatre, table, winners),
    confetti(theatre),
    ...[...places.values()].map(dance),
    ...table.layout.camps.map((_, seat) => pulse(theatre, avatarKey(seat), 1500, 0.15, 3)),
    ...winners
      .map((seat) => at(table.layout.camps, seat).yard)
      .map((yard) => sparkle(theatre, yard, yard.radius * 1.4, 900)),
  ]);
}
