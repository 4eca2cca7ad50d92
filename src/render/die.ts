import { at } from '../core/lists';
import type { Art } from './art';
import { easeOut, thereAndBack } from './easing';
import { pulse, wobble } from './effects';
import type { Theatre } from './theatre';

const ROLL_MS = 600;
const FLIPS = 6;

/** Throws the sprite `key` up from where it lies. It shows `faces` as it tumbles, and lands on `result`. */
export async function tumble(theatre: Theatre, key: string, faces: readonly Art[], result: Art): Promise<void> {
  const die = theatre.get(key);
  if (!die) return;
  const size = die.width ?? 0;
  // Near the top of the canvas there is less room to throw it.
  const lift = Math.max(0, Math.min(size / 2, die.y - size * 0.85));
  theatre.cue('roll');
  theatre.raise(key);
  await theatre.animate(ROLL_MS, (time) => {
    const flip = Math.min(1, time / 0.75) * FLIPS;
    const height = time < 0.65 ? thereAndBack(time / 0.65) : 0.2 * thereAndBack((time - 0.65) / 0.35);
    const swell = 1 + 0.25 * height;
    theatre.set(key, {
      art: flip > FLIPS - 0.5 ? result : at(faces, (Math.round(flip) * 5 + 2) % faces.length),
      y: die.y - lift * height,
      angle: (die.angle ?? 0) + 360 * easeOut(time),
      alpha: 1,
      scaleX: swell,
      scaleY: swell * (1 - 0.25 * Math.abs(thereAndBack(flip))),
    });
  });
}

/** The die asks to be tapped; for a scene's `linger`. */
export async function beckon(theatre: Theatre, key: string): Promise<void> {
  for (const pause of [250, 550]) {
    await theatre.wait(pause);
    await Promise.all([wobble(theatre, key, 700, 16), pulse(theatre, key, 700, 0.12)]);
  }
}
