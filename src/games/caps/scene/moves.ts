import { beside, type Circle } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import type { BoardScene } from '../../../render/board-scene';
import { puff, sparkle } from '../../../render/effects';
import type { Place } from '../layout';
import { BALLOON_MS, HOP_MS, type Cap } from './cap';
import type { Caps } from './caps';
import { standOn } from './stands';

/** All the caps that leave a pile have set off within this time. */
const STAGGER_MS = 160;
const SQUASH_MS = 60;

/** `movers` hop along `path`, over any caps on the way, which duck. `onLanding` gets each hop's index. */
export async function hopAlong(
  scene: BoardScene,
  caps: Caps,
  movers: readonly Cap[],
  path: readonly Place[],
  onLanding: (index: number) => void,
): Promise<void> {
  for (const [index, place] of path.entries()) {
    const below = caps.on(place).filter((cap) => !movers.includes(cap));
    const stand = (cap: Cap, level: number): Circle =>
      index === path.length - 1
        ? caps.standOf(cap)
        : standOn(place, below.length + level, below.length + movers.length);
    const isFar = Math.abs(at(movers, 0).x - place.x) + Math.abs(at(movers, 0).y - place.y) > place.radius * 4.5;
    const height = place.radius * (below.length > 0 || isFar ? 1.5 : 0.9);
    for (const cap of caps.all) if (!movers.includes(cap)) cap.lookAt(place);
    await Promise.all(movers.map((cap, level) => cap.hopTo(stand(cap, level), height, HOP_MS * (isFar ? 1.6 : 1))));
    for (const cap of below) void cap.squash(0.3);
    scene.cue('hop');
    onLanding(index);
    await scene.wait(SQUASH_MS);
  }
  void puff(scene, beside(last(path), 0, 0.4, 0.7));
}

/** A slide is not counted, so it must not look like hops: the caps lean back and skate. */
export async function slideAlong(caps: Caps, movers: readonly Cap[], path: readonly Place[]): Promise<void> {
  await Promise.all(
    movers.map(async (cap, level) => {
      const angle = last(path).x < cap.x ? 20 : -20;
      void cap.setMood('glad').flourish({ angle, duration: 160, hold: HOP_MS * path.length, yoyo: true });
      for (const place of path.slice(0, -1))
        await cap.flyTo(standOn(place, level, movers.length), { duration: HOP_MS, ease: 'Linear', arc: 0.01 });
      await cap.flyTo(caps.standOf(cap), { duration: 480, ease: 'Back.easeOut', arc: 0.01 });
      cap.setMood('calm');
    }),
  );
}

/** Caps sail to a yard on balloons, or are tossed into a house. */
export async function sendOff(scene: BoardScene, caps: Caps, leaving: readonly Cap[], mood: 'glad' | 'worried') {
  const to = leaving[0]?.spot;
  if (!to) return;
  scene.lookAt([]);
  await Promise.all([
    scene.wait(BALLOON_MS * 0.8).then(() => void sparkle(scene, to)),
    ...leaving.map(async (cap, index) => {
      const delay = (STAGGER_MS * index) / leaving.length;
      cap.setMood(mood).setCovered(false);
      if (to.kind === 'yard') return cap.floatTo(caps.standOf(cap), delay);
      await cap.flyTo(caps.standOf(cap), { arc: to.radius, duration: BALLOON_MS * 0.7, delay });
      void cap.setMood('calm').squash();
    }),
  ]);
}
