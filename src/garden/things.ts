import type { Point } from '../core/geometry';
import type { Sticker } from './presents';

/** What lives in every garden from the start. `me` is her own picture. */
export const STARTERS = ['me', 'cap', 'house', 'tree', 'sun', 'cloud', 'duck'] as const;

export type ThingId = Sticker | (typeof STARTERS)[number];

export interface Thing {
  /** A flyer stays in the air, and a swimmer needs no ring in the pond. */
  readonly kind: 'flyer' | 'walker' | 'swimmer';
  /** Its radius, in hundredths of the side of a square as large as the garden. */
  readonly size: number;
  /** Where it first goes. Every point of the garden is in hundredths of its width and height, so it fits any screen. */
  readonly home: Point;
}

const thing = (kind: Thing['kind']) => (size: number, x: number, y: number) => ({ kind, size, home: { x, y } });
const [flyer, walker, swimmer] = [thing('flyer'), thing('walker'), thing('swimmer')];

export const THINGS: Readonly<Record<ThingId, Thing>> = {
  me: walker(8, 27, 66),
  cap: walker(7, 43, 66),
  house: walker(13, 16, 41),
  tree: walker(12, 88, 42),
  sun: flyer(7.5, 88, 11),
  cloud: flyer(7.5, 38, 11),
  duck: swimmer(5, 62, 77),
  unicorn: walker(7.5, 49, 45),
  rainbow: flyer(10, 58, 25),
  rocket: flyer(5.5, 55, 8),
  crown: walker(4, 52, 95),
  butterfly: flyer(4, 39, 28),
  sunflower: walker(6, 6, 68),
  castle: walker(8.5, 67, 42),
  dragon: flyer(6.5, 76, 25),
  balloon: flyer(5, 71, 9),
  cake: walker(5, 20, 89),
  gem: walker(3.5, 75, 59),
  kite: flyer(5.5, 26, 22),
  mushroom: walker(4.2, 14, 77),
  snail: walker(4.2, 7, 91),
  strawberry: walker(3.5, 45, 82),
  whale: swimmer(7, 75, 80),
  wand: walker(4.5, 93, 93),
  moon: flyer(5.5, 9, 10),
  ladybird: walker(3.5, 59, 59),
  sailboat: swimmer(6, 87, 71),
  drum: walker(4.8, 35, 90),
  owl: flyer(4.5, 94, 25),
  snowman: walker(5.5, 35, 46),
  star: flyer(4, 22, 7),
};

export const THING_IDS = Object.keys(THINGS) as ThingId[];

/** Only flyers stay above this line. */
export const GROUND = 41;

export const POND = { x: 73, y: 79, across: 22, down: 13 } as const;

/** A thing's middle is a little above its feet. */
export const isInPond = ({ x, y }: Point): boolean =>
  Math.hypot((x - POND.x) / POND.across, (y + 4 - POND.y) / POND.down) < 1;
