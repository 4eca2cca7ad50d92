import * as v from 'valibot';
import type { Point } from '../core/geometry';
import { hatsFor, type Hat } from './hats';
import { pairOf, PAIRS, type Pair } from './pairs';
import { fieldOf, presentsOf, wornHat, type Belongings, type Present } from './presents';
import { GROUND, STARTERS, THING_IDS, THINGS, type ThingId } from './things';

export interface Placed extends Point {
  readonly id: ThingId;
  /** Set while it is another's guest. It then stands by its host, whatever its own point. */
  readonly pair?: Pair;
}

export interface Garden {
  readonly things: readonly Placed[];
  readonly presents: readonly Present[];
  /** Those that she has opened. */
  readonly hats: readonly Hat[];
  readonly hat: Hat | undefined;
  readonly isNight: boolean;
}

export type Command =
  | { readonly type: 'touch'; readonly id: ThingId }
  | { readonly type: 'move'; readonly id: ThingId; readonly to: Point; readonly meets?: ThingId }
  | { readonly type: 'open'; readonly present: Present }
  | { readonly type: 'wear'; readonly hat: Hat | null };

const EDGE = 3;
const storedPlace = v.looseTuple([v.number(), v.number(), v.optional(v.string())]);
const thingField = (id: ThingId) => fieldOf({ kind: 'thing', id });
const within = (value: number, least: number) => Math.round(Math.max(least, Math.min(100 - EDGE, value)));

/** Nothing leaves the garden, and what cannot fly falls to the ground. */
const settled = (id: ThingId, { x, y }: Point): Point => ({
  x: within(x, EDGE),
  y: within(y, THINGS[id].kind === 'flyer' ? EDGE : GROUND),
});

export function gardenOf(belongings: Belongings): Garden {
  const { stickers, games, fields } = belongings;
  const here = THING_IDS.filter(
    (id) => STARTERS.some((starter) => starter === id) || (stickers.includes(id) && thingField(id) in fields),
  );
  const things = here.map((id): Placed => {
    const place = fields[thingField(id)];
    if (!v.is(storedPlace, place)) return { id, ...THINGS[id].home };
    const [x, y, by] = place;
    const pair = PAIRS.find(({ guest, host }) => guest === id && host === by && here.includes(host));
    return { id, ...settled(id, { x, y }), pair };
  });
  return {
    things,
    presents: presentsOf(belongings),
    hats: hatsFor(games).filter((id) => fieldOf({ kind: 'hat', id }) in fields),
    hat: wornHat(belongings),
    isNight: fields.night === true && here.includes('moon'),
  };
}

export const placeOf = ({ things }: Garden, id: ThingId | undefined): Placed | undefined =>
  things.find((thing) => thing.id === id);

/** The things in the garden that react to this one. */
export const friendsOf = ({ things }: Garden, id: ThingId): Placed[] => things.filter((other) => pairOf(id, other.id));

/** Its guests, and theirs. */
export const ridersOf = (garden: Garden, host: ThingId): ThingId[] =>
  garden.things.flatMap(({ id, pair }) => (pair?.host === host ? [id, ...ridersOf(garden, id)] : []));

/** A guest is wherever its host is. */
export function whereIs(garden: Garden, thing: Placed): Point {
  const host = placeOf(garden, thing.pair?.host);
  return host ? whereIs(garden, host) : thing;
}

function placing(id: ThingId, point: Point, host?: ThingId) {
  const { x, y } = settled(id, point);
  return { [thingField(id)]: host ? [x, y, host] : [x, y] };
}

/** What a command changes in her record. */
export function changesOf(garden: Garden, command: Command): Record<string, unknown> {
  switch (command.type) {
    case 'touch':
      if (command.id === 'moon') return { night: !garden.isNight };
      return command.id === 'sun' && garden.isNight ? { night: false } : {};
    case 'wear':
      return { hat: command.hat };
    case 'open': {
      const { present } = command;
      if (present.kind === 'hat') return { [fieldOf(present)]: true, hat: present.id };
      return placing(present.id, THINGS[present.id].home);
    }
    case 'move': {
      const { id, to, meets } = command;
      const pair = pairOf(id, meets);
      return { ...placing(id, to), ...(pair && placing(pair.guest, to, pair.host)) };
    }
  }
}
