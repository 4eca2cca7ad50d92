import { at } from '../../../core/lists';
import { allSeats, COLOURS, type Seat } from '../../../core/seats';
import { easeIn, easeOut, mix, overshoot, thereAndBack } from '../../../render/easing';
import { confetti, pulse, sparkle } from '../../../render/effects';
import { disc, poseOf, scaled } from '../../../render/sprite';
import type { Theatre } from '../../../render/theatre';
import type { Circle } from '../../game';
import { beside } from '../areas';
import { playLayout } from '../play-layout';
import type { Potion } from '../score';
import { HAIR_SPOT, tokenSpot } from '../spots';
import { draw } from './draw';
import { potKey, riderPlace } from './draw-play';
import { portraitKey, scoreKey } from './draw-scoring';
import { princessKey } from './draw-seats';
import { hop, splash, travel } from './motions';
import { inArea } from './placing';
import { RIDER } from './prince-art';
import { HAIRS, MIST, PLATE, RAY_DEGREES, WRAPPED_LOCK } from './props';
import { arrive, type Take } from './take';

const LOCKS = ['horse', 'horse', 'prince', 'horse'] as const;
const lockKey = (index: number): string => `lock:${index}`;

async function gallopIn(theatre: Theatre, { x, y, radius }: Circle): Promise<void> {
  theatre.add(disc('rider', RIDER, { x, y, radius }));
  await theatre.animate(560, (time) =>
    theatre.set('rider', {
      x: mix(-radius, x, easeOut(time)),
      y: y - radius * 0.12 * Math.abs(thereAndBack(time * 3)),
      angle: -5 * thereAndBack(time * 6),
    }),
  );
}

/** The locks meet in one point and leave it wrapped alike, so that no eye can follow the prince's. */
export async function scatterHair(take: Take): Promise<void> {
  const { theatre, after } = take;
  const { width, height } = theatre.box;
  const { cauldrons, die } = playLayout(after.view.rounds.seats, theatre.box);
  const rest = riderPlace(die);
  const rider: Circle = { x: width / 2, y: height * 0.62, radius: Math.min(width, height) * 0.28 };
  const above = beside(rider, 0, -1.36, 0.34);
  const eachLock = (action: (key: string, index: number) => Promise<unknown>) =>
    Promise.all(LOCKS.map((_, index) => action(lockKey(index), index)));

  theatre.cue('home');
  theatre.add({ ...inArea('mist', MIST, { x: 0, y: 0, width, height }), alpha: 0 });
  await Promise.all([gallopIn(theatre, rider), theatre.move('mist', { alpha: 1 }, { ms: 400 })]);

  theatre.cue('magic');
  await eachLock(async (key, index) => {
    const plate = { ...above, x: 0, y: 0 };
    const parts = [disc(`${key}:plate`, PLATE, plate), disc(`${key}:hair`, HAIRS[at(LOCKS, index)], plate, 0.8)];
    theatre.add({ key, parts, x: rider.x, y: rider.y, ...scaled(0.2) });
    await theatre.move(
      key,
      { ...beside(above, (index - 1.5) * 2.1, 0, 1), ...scaled(1) },
      { ms: 350, ease: overshoot },
    );
    await theatre.wait(420);
    await theatre.move(key, { ...above, angle: 360, ...scaled(0.4) }, { ms: 280, ease: easeIn });
  });

  await Promise.all([
    sparkle(theatre, above, rider.radius * 0.8),
    theatre.move('rider', { ...rest, ...scaled(rest.radius / rider.radius) }, { ms: 450 }),
    theatre.move('mist', { alpha: 0 }, { ms: 400 }),
    eachLock(async (key, index) => {
      const colour = at(COLOURS, index);
      const { hover, pot } = cauldrons[colour];
      theatre.add(disc(key, WRAPPED_LOCK, { ...above, radius: hover.radius }));
      await theatre.move(key, hover, { ms: 420, arc: above.radius });
      await theatre.move(key, { y: pot.y - pot.radius * 0.45, ...scaled(0.3) }, { ms: 160, ease: easeIn });
      theatre.remove(key);
      if (index === 0) theatre.cue('drop');
      await splash(theatre, colour);
    }),
  ]);
}

/** The cauldron comes forward and tips, and all that is in it tumbles out. */
export async function pourOut({ theatre, after }: Take, seat: Seat, potion: Potion): Promise<void> {
  const contents = [...potion.tokens.map((_, index) => tokenSpot(index)), HAIR_SPOT];
  const sprites = draw(after, theatre.box);
  const pot = potKey(potion.colour);
  await travel(
    theatre,
    sprites.filter(({ key }) => !contents.includes(key)),
    { ms: 380 },
  );

  const { x = 0, y = 0, width = 0 } = theatre.get(pot) ?? {};
  const pause = Math.min(70, 400 / contents.length);
  const ms = 380 + pause * contents.length;
  theatre.cue('magic');
  await Promise.all([
    pulse(theatre, portraitKey(seat), 400, 0.14),
    theatre.animate(ms, (time) => theatre.set(pot, { angle: 50 * Math.min(1, 2 * thereAndBack(time)) })),
    ...contents.map(async (key, index) => {
      const sprite = sprites.find((each) => each.key === key);
      if (!sprite) return;
      await theatre.wait(80 + pause * index);
      theatre.add({ ...sprite, x: x + width * 0.2, y: y - width * 0.2, angle: -160, ...scaled(0.2) });
      await theatre.move(key, poseOf(sprite), { ms: 340, arc: width * 0.3, ease: easeOut });
    }),
  ]);
}

export async function postScore({ theatre, after }: Take, seat: Seat): Promise<void> {
  const sprites = draw(after, theatre.box);
  const score = sprites.find(({ key }) => key === scoreKey(seat));
  if (!score) return;
  await travel(
    theatre,
    sprites.filter((sprite) => sprite !== score),
    { ms: 320 },
  );
  theatre.cue('home');
  theatre.add({ ...score, ...scaled(0) });
  await Promise.all([
    theatre.move(score.key, scaled(1), { ms: 220, ease: easeIn }).then(() => pulse(theatre, score.key, 320, 0.5)),
    pulse(theatre, portraitKey(seat), 400, 0.14),
    sparkle(theatre, score, score.height ?? 0),
  ]);
}

export async function celebrate(take: Take, hasWinners: boolean): Promise<void> {
  const { theatre, after } = take;
  const { width, height } = theatre.box;
  theatre.cue(hasWinners ? 'cheer' : 'magic');
  await arrive(take, 350);
  await Promise.all([
    hasWinners
      ? confetti(theatre)
      : sparkle(theatre, { x: width / 2, y: height / 2 }, Math.min(width, height) / 3, 1200),
    theatre.move('finale', { angle: 2 * RAY_DEGREES }, { ms: 1700 }),
    hop(theatre, 'rider', 1200, 0.05, 3),
    ...allSeats(after.view.rounds.seats).map((seat) => hop(theatre, princessKey(seat), 1600, 0.08, 4)),
  ]);
}
