import { PAINT, SHADES } from '../art/palette';
import { dot, svg } from '../art/svg';
import { at, range } from '../core/lists';
import { COLOURS } from '../core/seats';
import { easeOut, thereAndBack } from './easing';
import { poseOf, scaled, type Point } from './sprite';
import type { Theatre } from './theatre';

const SPARKLE = svg(
  `<path d="M50 6Q60 40 94 50Q60 60 50 94Q40 60 6 50Q40 40 50 6Z" fill="#ffd83d" stroke="#d97a00" stroke-width="5"/>`,
  dot(50, 50, 9, PAINT.white),
);

const CONFETTI = [...COLOURS.map((colour) => SHADES[colour].main), PAINT.plum].flatMap((fill) => [
  svg(`<rect x="8" y="26" width="84" height="48" rx="14" fill="${fill}" stroke="#fff" stroke-width="6"/>`),
  svg(`<circle cx="50" cy="50" r="30" fill="${fill}" stroke="#fff" stroke-width="6"/>`),
]);

/** Evenly scattered from 0 to 1, and the same each time. */
const scatter = (index: number, salt: number): number => (index * Math.sqrt(salt)) % 1;

let bursts = 0;

/** Stars that fly out from a point. */
export async function sparkle(theatre: Theatre, { x, y }: Point, radius: number, ms = 550): Promise<void> {
  const burst = bursts++;
  const keys = range(0, 8).map((index) => `sparkle:${burst}:${index}`);
  keys.forEach((key) => theatre.add({ key, art: SPARKLE, x, y, width: Math.ceil(radius * 0.6) }));
  await theatre.animate(ms, (time) =>
    keys.forEach((key, index) => {
      const turn = (2 * Math.PI * index) / keys.length;
      const reach = radius * (0.3 + easeOut(time) * (0.5 + 0.5 * scatter(index, 2)));
      const size = thereAndBack(time) * (0.6 + 0.4 * scatter(index, 3));
      theatre.set(key, {
        x: x + reach * Math.cos(turn),
        y: y + reach * Math.sin(turn),
        angle: time * 90,
        ...scaled(size),
      });
    }),
  );
  keys.forEach((key) => theatre.remove(key));
}

/** Paper that flutters down the whole box. */
export async function confetti(theatre: Theatre, ms = 1800): Promise<void> {
  const { width, height } = theatre.box;
  const size = Math.max(12, Math.min(width, height) / 18);
  const keys = range(0, 59).map((index) => `confetti:${index}`);
  keys.forEach((key, index) =>
    theatre.add({ key, art: at(CONFETTI, index % CONFETTI.length), x: 0, y: 0, width: size }),
  );
  await theatre.animate(ms, (time) =>
    keys.forEach((key, index) => {
      const fall = (time - 0.4 * scatter(index, 2)) / 0.6;
      const flutter = fall * (6 + 6 * scatter(index, 7)) + index;
      theatre.set(key, {
        x: width * (0.06 + 0.88 * scatter(index, 3)) + size * Math.sin(flutter),
        y: height * fall * (0.7 + 0.3 * scatter(index, 5)),
        angle: flutter * 40,
        scaleY: Math.cos(flutter * 1.5),
        alpha: Math.max(0, Math.min(1, fall * 10, (1 - fall) * 6)),
      });
    }),
  );
  keys.forEach((key) => theatre.remove(key));
}

/** Swells and shrinks back, `times` over. */
export async function pulse(theatre: Theatre, key: string, ms = 400, swell = 0.2, times = 1): Promise<void> {
  const sprite = theatre.get(key);
  if (!sprite) return;
  const { scaleX, scaleY } = poseOf(sprite);
  await theatre.animate(ms, (time) => {
    const size = 1 + swell * Math.abs(thereAndBack(time * times));
    theatre.set(key, { scaleX: scaleX * size, scaleY: scaleY * size });
  });
}

/** Rocks from side to side, dying away. */
export async function wobble(theatre: Theatre, key: string, ms = 500, degrees = 14): Promise<void> {
  const angle = theatre.get(key)?.angle ?? 0;
  await theatre.animate(ms, (time) =>
    theatre.set(key, { angle: angle + degrees * (1 - time) * thereAndBack(time * 5) }),
  );
}
