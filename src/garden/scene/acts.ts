import type { Cue } from '../../learning/cues';
import type { Spray } from '../pairs';
import type { ThingId } from '../things';

/** A pose, and how long it takes to reach. Distances are in hundredths of the thing's width. */
export interface Pose {
  readonly ms: number;
  readonly x?: number;
  readonly y?: number;
  readonly angle?: number;
  readonly wide?: number;
  readonly tall?: number;
}

/** What a thing does when it is touched. After the last pose it comes back to rest. */
export interface Act {
  readonly cue: Cue;
  readonly poses: readonly Pose[];
  readonly spray?: Spray;
}

const times = (count: number, ...poses: Pose[]): Pose[] => Array.from({ length: count }, () => poses).flat();
const crouch: Pose = { ms: 110, wide: 1.18, tall: 0.8 };
const jump = (height: number, angle = 0): Pose[] => [crouch, { ms: 240, y: -height, angle, wide: 0.92, tall: 1.1 }];
const rock = (angle: number, ms: number): Pose[] => times(2, { ms, angle }, { ms, angle: -angle });
const shiver = times(3, { ms: 45, x: 4 }, { ms: 45, x: -4 });

const act = (cue: Cue, spray: Spray | undefined, ...poses: Pose[]): Act => ({ cue, spray, poses });

// prettier-ignore
export const ACTS: Readonly<Record<ThingId, Act>> = {
  me: act('giggle', 'heart', ...jump(30, -10), ...jump(30, 10)),
  cap: act('squeak', undefined, crouch, { ms: 480, y: -70, angle: 360 }),
  house: act('lock', 'puff', ...times(2, { ms: 140, wide: 1.05, tall: 0.94 }, { ms: 160, wide: 0.97, tall: 1.05 })),
  tree: act('rattle', 'leaf', ...rock(5, 130)),
  sun: act('home', 'sparkle', { ms: 700, angle: 360, wide: 1.25, tall: 1.25 }),
  cloud: act('rain', 'rain', ...times(3, { ms: 160, wide: 0.85, tall: 1.1 }, { ms: 160, wide: 1.1, tall: 0.9 })),
  duck: act('quack', undefined, { ms: 200, x: 20, angle: 50 }, { ms: 200, x: 20, angle: 35 }, ...jump(25, -15)),
  unicorn: act('neigh', 'sparkle', { ms: 260, angle: 25 }, { ms: 220, x: -35, y: -25 }, { ms: 200, x: -70 }, { ms: 300, x: -35, y: -25 }),
  rainbow: act('rise', 'heart', { ms: 200, wide: 0.8, tall: 0.4 }, { ms: 400, wide: 1.3, tall: 1.4 }, { ms: 400, wide: 1.2, tall: 1.2 }),
  rocket: act('free', 'puff', ...shiver, { ms: 550, x: 220, y: -220 }, { ms: 500, x: 260, y: 110, angle: 180 }, { ms: 500, x: -40, y: 40, angle: 360 }),
  crown: act('cheer', 'sparkle', ...jump(70), { ms: 200, y: -70, wide: -1 }, { ms: 200, y: -70 }),
  butterfly: act('twinkle', undefined, ...[-60, -110, -50, 40, 90, 40].map((x, n) => ({ ms: 200, x, y: -50 - 30 * (n % 3), angle: x / 5, wide: n % 2 ? 1 : 0.3 }))),
  sunflower: act('right', 'leaf', crouch, { ms: 400, tall: 1.5 }, { ms: 250, tall: 1.4, angle: 10 }, { ms: 300, tall: 1.4, angle: -10 }),
  castle: act('call', 'note', ...times(3, { ms: 110, tall: 1.12, wide: 0.95 }, { ms: 110 })),
  dragon: act('roar', 'flame', { ms: 160, x: 12, angle: 14, wide: 1.15, tall: 1.15 }, { ms: 140, x: -16, angle: -12 }, { ms: 500, x: -12, angle: -10 }),
  balloon: act('pop', 'sparkle', { ms: 260, wide: 1.5, tall: 1.4 }, { ms: 160, x: 70, y: -30, angle: 120, wide: 0.7, tall: 0.7 }, { ms: 220, x: -60, y: 40, angle: 360, wide: 0.4, tall: 0.4 }),
  cake: act('munch', 'heart', ...[0.85, 0.7, 0.55].flatMap((size) => [{ ms: 60, wide: size, tall: size }, { ms: 120, wide: size, tall: size }])),
  gem: act('call', 'sparkle', ...times(2, { ms: 170, y: -25, wide: -1.3, tall: 1.3 }, { ms: 170, y: -25, wide: 1.3, tall: 1.3 })),
  kite: act('swap', undefined, { ms: 350, x: -70, y: -50, angle: 40 }, { ms: 350, y: -90, angle: 160 }, { ms: 450, x: 60, y: -10, angle: 360 }),
  mushroom: act('bump', 'puff', ...[0.5, 0.7, 0.85].flatMap((tall) => [{ ms: 110, tall, wide: 2 - tall }, { ms: 130, tall: 2 - tall, wide: tall }])),
  snail: act('hiccup', undefined, ...[1, 2, 3].flatMap((n) => [{ ms: 260, x: 10 - 22 * n, wide: 1.3, tall: 0.85 }, { ms: 220, x: -22 * n }])),
  strawberry: act('hop', 'heart', { ms: 450, x: 70, angle: 90 }, { ms: 600, x: -50, angle: -80 }),
  whale: act('whale', 'drop', { ms: 250, y: 14, tall: 0.8 }, { ms: 400, y: -60, angle: 25 }, { ms: 380, y: 10, angle: -25 }),
  wand: act('magic', 'sparkle', { ms: 200, y: -30, angle: -50 }, ...times(2, { ms: 130, y: -30, angle: 20 }, { ms: 130, y: -30, angle: -30 })),
  moon: act('lullaby', 'sparkle', ...rock(18, 330)),
  ladybird: act('rattle', undefined, { ms: 200, x: -50, y: -50 }, { ms: 200, y: -110, angle: 90 }, { ms: 200, x: 60, y: -50, angle: 200 }, { ms: 200, angle: 360 }),
  sailboat: act('bubble', 'drop', { ms: 500, x: -45, angle: -10 }, { ms: 400, x: -70, angle: 8 }, { ms: 500, x: -25, angle: -6 }),
  drum: act('drum', 'note', ...times(4, { ms: 60, wide: 1.15, tall: 0.85 }, { ms: 110, y: -8 })),
  owl: act('hoot', undefined, { ms: 200, angle: 25 }, { ms: 200, angle: 25, tall: 1.15 }, { ms: 200, angle: -25 }, { ms: 200, angle: -25, tall: 1.15 }),
  snowman: act('fall', 'puff', ...shiver, { ms: 400, wide: 1.4, tall: 0.35 }, { ms: 200, wide: 0.85, tall: 1.25 }),
  star: act('twinkle', 'sparkle', { ms: 500, x: 160, y: 70, angle: 360, wide: 0.5, tall: 0.5 }, { ms: 350, wide: 1.5, tall: 1.5, angle: 360 }),
};
