import { range } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import type { Art } from '../../../render/art';
import { easeOut, thereAndBack } from '../../../render/easing';
import { poseOf, scaled, type Sprite } from '../../../render/sprite';
import type { Motion, Theatre } from '../../../render/theatre';
import { potKey } from './draw-play';
import { BUBBLES } from './props';

/** Glides to the sprites, and those that change their size grow or shrink on the way. */
export function travel(theatre: Theatre, sprites: readonly Sprite[], motion: Motion): Promise<void> {
  for (const { key, width, height = width } of sprites) {
    const old = theatre.get(key);
    if (!old?.width || !width || !height) continue;
    const { scaleX, scaleY } = poseOf(old);
    theatre.set(key, { scaleX: (scaleX * old.width) / width, scaleY: (scaleY * (old.height ?? old.width)) / height });
  }
  return theatre.glide(sprites, motion);
}

export async function turnOver(theatre: Theatre, key: string, art: Art, ms = 280): Promise<void> {
  const scaleX = theatre.get(key)?.scaleX ?? 1;
  await theatre.animate(ms, (time) =>
    theatre.set(key, { ...(time > 0.5 && { art }), scaleX: scaleX * Math.abs(Math.cos(Math.PI * time)) }),
  );
}

/** Jumps `times` over, stretching in the air. `height` is a share of the sprite's width. */
export async function hop(theatre: Theatre, key: string, ms = 360, height = 0.07, times = 1): Promise<void> {
  const sprite = theatre.get(key);
  if (!sprite) return;
  const { y, scaleX, scaleY } = poseOf(sprite);
  await theatre.animate(ms, (time) => {
    const lift = height * Math.abs(thereAndBack(time * times));
    theatre.set(key, {
      y: y - lift * (sprite.width ?? 0),
      scaleX: scaleX * (1 - lift / 2),
      scaleY: scaleY * (1 + lift / 2),
    });
  });
}

/** Shakes like a jelly. */
export async function squash(theatre: Theatre, key: string, ms = 380): Promise<void> {
  await theatre.animate(ms, (time) => {
    const amount = 0.16 * (1 - time) * thereAndBack(time * 3);
    theatre.set(key, { scaleX: 1 + amount, scaleY: 1 - amount });
  });
}

/** Lets out bubbles from a cauldron's mouth. `path` places each in cauldron widths, and says how large it is. */
async function bubbles(
  theatre: Theatre,
  colour: Colour,
  count: number,
  ms: number,
  path: (index: number, time: number) => readonly [x: number, y: number, size: number],
): Promise<void> {
  const pot = theatre.get(potKey(colour));
  if (!pot?.width) return;
  const { x, y, width } = pot;
  const keys = range(1, count).map((index) => `bubble:${colour}:${index}`);
  keys.forEach((key) => theatre.add({ key, art: BUBBLES[colour], x, y, width: width * 0.17 }));
  await theatre.animate(ms, (time) =>
    keys.forEach((key, index) => {
      const [across, down, size] = path(index, time);
      theatre.set(key, { x: x + across * width, y: y + (down - 0.24) * width, ...scaled(size) });
    }),
  );
  keys.forEach((key) => theatre.remove(key));
}

export const splash = (theatre: Theatre, colour: Colour): Promise<unknown> =>
  Promise.all([
    squash(theatre, potKey(colour)),
    bubbles(theatre, colour, 7, 420, (index, time) => [
      (index - 3) * 0.17 * easeOut(time),
      -(0.3 + 0.2 * (index % 2)) * thereAndBack(time * 0.85),
      1 - time ** 3,
    ]),
  ]);

/** Bubbles rise one after another, and the last has burst by the end. */
export const simmer = (theatre: Theatre, colour: Colour, ms: number, count = 5, reach = 0.42): Promise<void> =>
  bubbles(theatre, colour, count, ms, (index, time) => {
    const phase = (index + colour.length / 7) / count;
    const life = Math.max(0, Math.min(1, (time - phase * 0.55) / 0.45));
    const lane = (((index * 3 + colour.length) % 5) - 2) * 0.1;
    return [
      lane + 0.04 * Math.sin(life * 7),
      -reach * life,
      Math.sqrt(Math.abs(thereAndBack(life))) * (0.55 + 0.2 * (index % 3)),
    ];
  });
