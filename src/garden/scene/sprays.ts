import type { Circle } from '../../core/geometry';
import type { BoardScene } from '../../render/board-scene';
import { burst } from '../../render/effects';
import type { Spray } from '../pairs';

interface Flow {
  /** In degrees, clockwise from the right. */
  readonly angles: readonly [number, number];
  /** These two are in radii of what it comes from. */
  readonly speed: number;
  readonly gravity: number;
  readonly count: number;
}

const RISING: Flow = { angles: [225, 315], speed: 2.6, gravity: -0.5, count: 6 };

const FLOWS: Readonly<Record<Spray, Flow>> = {
  heart: RISING,
  note: RISING,
  puff: RISING,
  sparkle: { angles: [0, 360], speed: 2.6, gravity: 0, count: 12 },
  flame: { angles: [165, 200], speed: 3.4, gravity: -1, count: 12 },
  leaf: { angles: [0, 360], speed: 1.2, gravity: 1.6, count: 9 },
  drop: { angles: [235, 305], speed: 5, gravity: 9, count: 14 },
  rain: { angles: [60, 120], speed: 2.4, gravity: 4, count: 18 },
};

export const frameOf = (kind: Spray): string => (kind === 'rain' ? 'drop' : kind);

export function spray(scene: BoardScene, kind: Spray, from: Circle): void {
  const { angles, speed, gravity, count } = FLOWS[kind];
  const { radius } = from;
  void burst(scene, [frameOf(kind)], from, count, 1000, (scale) => ({
    angle: { min: angles[0], max: angles[1] },
    speed: { min: (radius * speed) / 2.5, max: radius * speed },
    gravityY: radius * gravity,
    scale: { min: scale * 0.25, max: scale * 0.5 },
    alpha: { start: 1, end: 0, ease: 'Quart.easeIn' },
  }));
}
