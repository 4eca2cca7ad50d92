import type { Cue } from '../learning/cues';
import type { Cast } from './cast';
import { easeInOut, mix, thereAndBack, type Ease } from './easing';
import type { Screen } from './screen';
import { flatten, isSamePose, poseOf, type Pose, type Size, type Sprite } from './sprite';

/** A hidden frame gets no animation frames, so a timer ends each motion this long after it is due. */
const GRACE_MS = 250;

const CALM_FRAME_MS = 1000 / 30;

export interface Motion {
  readonly ms: number;
  readonly ease?: Ease;
  /** How high the path arches, in pixels. */
  readonly arc?: number;
}

/**
 * What a scene acts with. Once it is closed, every call does nothing and every promise resolves at once,
 * so a scene never checks whether it was cut short. A key that is not on the stage is ignored.
 */
export interface Theatre extends Pick<Cast, 'add' | 'get' | 'set' | 'raise' | 'remove'> {
  readonly box: Size;
  /** Makes these the only sprites, at once. */
  show(sprites: readonly Sprite[]): void;
  /** The same, but sprites travel to their new poses, and those that come or go fade. */
  glide(sprites: readonly Sprite[], motion: Motion): Promise<void>;
  move(key: string, to: Partial<Pose>, motion: Motion): Promise<void>;
  /** Calls `frame` with the share of the time that has passed: 0 at once, and 1 last. */
  animate(ms: number, frame: (time: number) => void): Promise<void>;
  wait(ms: number): Promise<void>;
  cue(cue: Cue): void;
  /** From now on things move thirty times a second: enough for a slow flourish, at half the cost. */
  calm(): void;
}

const between = (from: Pose, to: Pose, time: number, { ease = easeInOut, arc = 0 }: Motion): Pose => {
  const part = (name: keyof Pose) => mix(from[name], to[name], ease(time));
  const y = part('y') - arc * thereAndBack(time);
  return {
    x: part('x'),
    y,
    angle: part('angle'),
    alpha: part('alpha'),
    scaleX: part('scaleX'),
    scaleY: part('scaleY'),
  };
};

export function openTheatre(
  screen: Pick<Screen, 'eachFrame'>,
  cast: Cast,
  box: Size,
  cue: (cue: Cue) => void,
): Theatre & { close(): void } {
  const running = new Set<() => void>();
  let isOpen = true;
  let isCalm = false;

  const whileOpen =
    <A extends unknown[]>(action: (...parts: A) => void) =>
    (...parts: A) => {
      if (isOpen) action(...parts);
    };

  const animate: Theatre['animate'] = (ms, frame) =>
    new Promise((resolve) => {
      if (!isOpen) {
        resolve();
        return;
      }
      frame(0);
      const start = performance.now();
      let calmFrame = 0;
      const stopFrames = screen.eachFrame((frameTime) => {
        const time = (performance.now() - start) / ms;
        const previous = calmFrame;
        calmFrame = Math.floor(frameTime / CALM_FRAME_MS);
        if (time >= 1) finish();
        else if (!isCalm || calmFrame !== previous) frame(time);
      });
      const timer = setTimeout(finish, ms + GRACE_MS);
      function finish() {
        if (!running.delete(finish)) return;
        stopFrames();
        clearTimeout(timer);
        resolve();
        if (isOpen) frame(1);
      }
      running.add(finish);
    });

  async function move(key: string, to: Partial<Pose>, motion: Motion): Promise<void> {
    const sprite = cast.get(key);
    if (!sprite) return;
    const from = poseOf(sprite);
    await animate(motion.ms, (time) => cast.set(key, between(from, { ...from, ...to }, time, motion)));
  }

  async function glide(sprites: readonly Sprite[], motion: Motion): Promise<void> {
    if (!isOpen) return;
    const arriving = flatten(sprites);
    const shown = cast.keys().flatMap((key) => cast.get(key) ?? []);
    const parts = new Set(shown.flatMap((sprite) => sprite.parts ?? []).map(({ key }) => key));
    const staying = new Set(arriving.map(({ key }) => key));
    const leaving = shown.filter(
      (sprite) => !parts.has(sprite.key) && !flatten([sprite]).some(({ key }) => staying.has(key)),
    );
    const isNewTable = leaving.length > sprites.length / 2;
    const paths = [...arriving, ...leaving.map((sprite) => ({ ...sprite, alpha: 0 }))].map((sprite) => {
      // When a whole table gives way to another, the new one is there at once, or the backdrop would show through both.
      const from = poseOf(cast.get(sprite.key) ?? (isNewTable ? sprite : { ...sprite, alpha: 0 }));
      const to = poseOf(sprite);
      const travels = Math.hypot(to.x - from.x, to.y - from.y) > 1;
      return { key: sprite.key, from, to, motion: travels ? motion : { ...motion, arc: 0 } };
    });
    const changing = paths.filter(({ from, to }) => !isSamePose(from, to));
    cast.show([...sprites, ...leaving]);
    await animate(motion.ms, (time) => {
      for (const path of changing) cast.set(path.key, between(path.from, path.to, time, path.motion));
      if (time === 1) leaving.forEach(({ key }) => cast.remove(key));
    });
  }

  return {
    box,
    animate,
    move,
    glide,
    wait: (ms) => animate(ms, () => undefined),
    get: (key) => cast.get(key),
    show: whileOpen((sprites) => cast.show(sprites)),
    add: whileOpen((sprite) => cast.add(sprite)),
    set: whileOpen((key, change) => cast.set(key, change)),
    raise: whileOpen((key) => cast.raise(key)),
    remove: whileOpen((key) => cast.remove(key)),
    cue: whileOpen(cue),
    calm() {
      isCalm = true;
    },
    close() {
      isOpen = false;
      [...running].forEach((finish) => finish());
    },
  };
}
