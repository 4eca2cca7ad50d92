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
  /** For a glow: it is turned and scaled without smoothing, which costs a fraction as much. */
  readonly isSoft?: boolean;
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

const POSE = ['x', 'y', 'angle', 'alpha', 'scaleX', 'scaleY'] as const;

export const isSamePose = (a: Pose, b: Pose): boolean => POSE.every((name) => a[name] === b[name]);

/**
 * The nearest pose in whole pixels of the canvas, for a texture of the given pixels. A texture that lies on whole pixels
 * is not blurred, and a slow turn or swell need be drawn only when its edge has moved by one.
 */
export function snapped(pose: Pose, ratio: number, texture: Size | null): Pose {
  const place = { ...pose, x: Math.round(pose.x * ratio), y: Math.round(pose.y * ratio) };
  if (!texture) return place;
  const inSteps = (value: number, steps: number) => Math.round(value * steps) / steps;
  const quarterRim = Math.ceil((Math.max(texture.width, texture.height) * Math.PI) / 4);
  return {
    ...place,
    angle: 90 * inSteps(pose.angle / 90, quarterRim),
    scaleX: inSteps(pose.scaleX, texture.width),
    scaleY: inSteps(pose.scaleY, texture.height),
  };
}

/** Whether they are the same picture, wherever it stands. */
export const isDressedAlike = (a: Sprite, b: Sprite): boolean =>
  a.width === b.width &&
  a.height === b.height &&
  (a.art && idOf(a.art)) === (b.art && idOf(b.art)) &&
  a.origin?.x === b.origin?.x &&
  a.origin?.y === b.origin?.y;

export const scaled = (scale: number) => ({ scaleX: scale, scaleY: scale });

export const flatten = (sprites: readonly Sprite[]): Sprite[] =>
  sprites.flatMap((sprite) => [sprite, ...flatten(sprite.parts ?? [])]);
