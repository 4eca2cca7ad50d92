import { idOf, type Art } from './art';

/** In CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Disc extends Point {
  readonly radius: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that motion can change cheaply. The angle is in degrees, clockwise. */
export interface Pose extends Point {
  readonly angle: number;
  readonly alpha: number;
  readonly scaleX: number;
  readonly scaleY: number;
}

/** One picture, or a group of them that move as one. In a list, later sprites lie over earlier ones. */
export interface Sprite extends Point, Partial<Omit<Pose, keyof Point>> {
  /** Unique on the stage, among parts too. Motion finds a sprite by it. */
  readonly key: string;
  readonly art?: Art;
  /** The art is rasterised for each size, so animate the scale instead. */
  readonly width?: number;
  /** By default, the width. */
  readonly height?: number;
  /** The point of the art that lies at x and y, in fractions of its size; by default, the middle. */
  readonly origin?: Point;
  /** Makes this a group, which has no art of its own. Parts are placed from the group's x and y. */
  readonly parts?: readonly Sprite[];
}

/** Square art over a circle; `size` is a share of the circle's. */
export const disc = (key: string, art: Art, { x, y, radius }: Disc, size = 1): Sprite => ({
  key,
  art,
  x,
  y,
  width: 2 * radius * size,
});

export const poseOf = ({ x, y, angle = 0, alpha = 1, scaleX = 1, scaleY = 1 }: Sprite): Pose => ({
  x,
  y,
  angle,
  alpha,
  scaleX,
  scaleY,
});

const LOOKS = ['x', 'y', 'angle', 'alpha', 'scaleX', 'scaleY', 'width', 'height'] as const;

/** Their parts are not compared. */
export const looksAlike = (a: Sprite, b: Sprite): boolean =>
  LOOKS.every((name) => a[name] === b[name]) &&
  (a.art && idOf(a.art)) === (b.art && idOf(b.art)) &&
  a.origin?.x === b.origin?.x &&
  a.origin?.y === b.origin?.y;

export const scaled = (scale: number) => ({ scaleX: scale, scaleY: scale });

export const flatten = (sprites: readonly Sprite[]): Sprite[] =>
  sprites.flatMap((sprite) => [sprite, ...flatten(sprite.parts ?? [])]);
