import { PAINT, SHADES } from '../art/palette';
import { dot, ring, shape, svg } from '../art/svg';
import type { Circle } from '../core/geometry';
import { byColour, COLOURS } from '../core/seats';
import { Art } from './art';
import type { BoardScene } from './board-scene';

const named = (prefix: string, frames: Record<string, string>) =>
  Object.fromEntries(Object.entries(frames).map(([name, drawing]) => [`${prefix}:${name}`, drawing]));

/** Tints do nothing on the canvas renderer, so each colour has a frame. */
export const PARTICLES = {
  sparkle: svg(
    shape('M50 6Q60 40 94 50Q60 60 50 94Q40 60 6 50Q40 40 50 6Z', '#ffd83d', '#d97a00', 5),
    dot(50, 50, 9, PAINT.white),
  ),
  puff: svg(dot(50, 54, 44, '#e4dcf0'), dot(47, 47, 40, PAINT.white)),
  ...named(
    'paper',
    byColour((colour) => svg(shape('M14 30H86V70H14Z', SHADES[colour].main, PAINT.white, 7))),
  ),
  ...named(
    'bubble',
    byColour((colour) => svg(ring(50, 50, 43, SHADES[colour].light, SHADES[colour].main, 11), dot(37, 36, 11, '#fff'))),
  ),
};

type Config = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** Lets `count` particles go from a circle's middle. `configure` is given the scale at which one is as wide as its radius. */
export async function burst(
  scene: BoardScene,
  frame: string[],
  { x, y, radius }: Circle,
  count: number,
  lifespan: number,
  configure: (scale: number) => Config,
): Promise<void> {
  if (!scene.hasMotion) return;
  const sample = new Art(scene, frame[0] ?? '', 0, 0, radius);
  const config = { frame, lifespan, emitting: false, ...configure(sample.scale) };
  const emitter = scene.passing(scene.add.particles(x, y, sample.texture.key, config));
  sample.destroy();
  emitter.explode(count);
  await scene.wait(lifespan);
  emitter.destroy();
}

export const sparkle = (scene: BoardScene, at: Circle, count = 10): Promise<void> =>
  burst(scene, ['sparkle'], at, count, 600, (scale) => ({
    speed: { min: at.radius * 1.2, max: at.radius * 3 },
    scale: { start: scale * 0.6, end: 0, ease: 'Quad.easeIn' },
    rotate: { start: 0, end: 120 },
  }));

/** Dust where something lands, or smoke where it vanishes. */
export const puff = (scene: BoardScene, at: Circle, count = 6): Promise<void> =>
  burst(scene, ['puff'], at, count, 420, (scale) => ({
    speedX: { min: -at.radius * 3, max: at.radius * 3 },
    speedY: { min: -at.radius * 1.4, max: 0 },
    scale: { start: scale * 0.6, end: 0, ease: 'Quad.easeIn' },
  }));

export const bubbles = (scene: BoardScene, at: Circle, colours: readonly string[], count = 7): Promise<void> =>
  burst(
    scene,
    colours.map((colour) => `bubble:${colour}`),
    at,
    count,
    1000,
    (scale) => ({
      x: { min: -at.radius * 0.5, max: at.radius * 0.5 },
      speedX: { min: -at.radius * 0.3, max: at.radius * 0.3 },
      speedY: { min: -at.radius * 1.5, max: -at.radius * 0.3 },
      scale: { min: scale * 0.14, max: scale * 0.36 },
      alpha: { start: 1, end: 0, ease: 'Quart.easeIn' },
    }),
  );

/** Paper that is shot up from a point and flutters down. */
export const confetti = (scene: BoardScene, at: Circle): Promise<void> =>
  burst(
    scene,
    COLOURS.map((colour) => `paper:${colour}`),
    at,
    46,
    1700,
    (scale) => ({
      angle: { min: 215, max: 325 },
      speed: { min: at.radius * 3, max: at.radius * 9 },
      gravityY: at.radius * 9,
      scale: scale * 0.36,
      rotate: { start: 0, end: 720, random: true },
      alpha: { start: 1, end: 0, ease: 'Quint.easeIn' },
    }),
  );
