import type { GameObjects } from 'phaser';
import type { Figure } from './retouch';
import type { Screen } from './screen';
import { flatten, isDressedAlike, isSamePose, poseOf, snapped, type Pose, type Size, type Sprite } from './sprite';
import { createTextures } from './textures';

interface Actor {
  sprite: Sprite;
  readonly object: Figure;
  /** As it stands on the canvas. */
  pose?: Pose;
}

/** Phaser's scale modes. */
const [SMOOTHED, UNSMOOTHED] = [0, 1];

/** Keeps one Phaser object for each sprite, found by its key. */
export interface Cast {
  /** Makes these the only sprites, with `ratio` canvas pixels to a CSS pixel. */
  show(sprites: readonly Sprite[], ratio?: number): void;
  /** Puts a sprite on top of the rest, in place of any with its key. */
  add(sprite: Sprite): void;
  get(key: string): Sprite | undefined;
  set(key: string, change: Partial<Omit<Sprite, 'key' | 'parts'>>): void;
  raise(key: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Paints the numerals again. */
  repaint(): void;
  destroy(): void;
}

export function createCast(screen: Screen): Cast {
  const { scene } = screen;
  const actors = new Map<string, Actor>();
  const root = scene.add.container();
  const textures = createTextures(scene.textures, () => screen.redraw());
  let ratio = 1;

  const pixelsOf = ({ width = 1, height = width }: Sprite): Size => ({
    width: Math.max(1, Math.round(width * ratio)),
    height: Math.max(1, Math.round(height * ratio)),
  });

  function dress({ sprite, object }: Actor): void {
    const { art, isSoft = false, origin = { x: 0.5, y: 0.5 } } = sprite;
    screen.redraw(object);
    if (!art || 'list' in object) return;
    const { width, height } = pixelsOf(sprite);
    object.setTexture(textures.get(art, width, height));
    object.setDisplayOrigin(Math.round(width * origin.x), Math.round(height * origin.y));
    object.frame.source.scaleMode = isSoft ? UNSMOOTHED : SMOOTHED;
  }

  function place(actor: Actor): void {
    const { sprite, object } = actor;
    const pose = snapped(poseOf(sprite), ratio, sprite.parts ? null : pixelsOf(sprite));
    if (actor.pose && isSamePose(actor.pose, pose)) return;
    actor.pose = pose;
    object.setPosition(pose.x, pose.y).setAngle(pose.angle).setAlpha(pose.alpha).setScale(pose.scaleX, pose.scaleY);
    screen.redraw(object);
  }

  function enter(sprite: Sprite, group: GameObjects.Container): Figure {
    if (actors.has(sprite.key) && Boolean(actors.get(sprite.key)?.sprite.parts) !== Boolean(sprite.parts))
      remove(sprite.key);
    const known = actors.get(sprite.key);
    const actor: Actor = known ?? {
      sprite,
      object: sprite.parts ? scene.add.container() : scene.add.image(0, 0, '__DEFAULT'),
    };
    const { object } = actor;
    const isDressed = known && object.parentContainer === group && isDressedAlike(known.sprite, sprite);
    actor.sprite = sprite;
    actors.set(sprite.key, actor);
    if (object.parentContainer !== group) group.add(object);
    if (!isDressed) dress(actor);
    place(actor);
    if ('list' in object) arrange(sprite.parts ?? [], object);
    return object;
  }

  /** Of two figures that change places in the order, it is enough to draw one again. */
  function arrange(sprites: readonly Sprite[], group: GameObjects.Container): void {
    const figures = sprites.map((sprite) => enter(sprite, group));
    const oldLevels = new Map(group.list.map((figure, level) => [figure, level]));
    let highest = -1;
    for (const figure of figures) {
      const level = oldLevels.get(figure) ?? 0;
      if (level < highest) screen.redraw(figure);
      highest = Math.max(highest, level);
      group.bringToTop(figure);
    }
  }

  function remove(key: string): void {
    const actor = actors.get(key);
    if (!actor) return;
    for (const [part, { object }] of actors) if (object.parentContainer === actor.object) remove(part);
    actors.delete(key);
    screen.redraw(actor.object);
    actor.object.destroy();
  }

  return {
    show(sprites, newRatio = ratio) {
      if (newRatio !== ratio) [...actors.keys()].forEach(remove);
      ratio = newRatio;
      arrange(sprites, root);
      const keys = new Set(flatten(sprites).map(({ key }) => key));
      [...actors.keys()].filter((key) => !keys.has(key)).forEach(remove);
      textures.sweep(
        new Set([...actors.values()].flatMap(({ object }) => ('list' in object ? [] : object.texture.key))),
      );
    },
    add(sprite) {
      remove(sprite.key);
      enter(sprite, root);
    },
    get: (key) => actors.get(key)?.sprite,
    set(key, change) {
      const actor = actors.get(key);
      if (!actor) return;
      const before = actor.sprite;
      actor.sprite = { ...before, ...change };
      if (!isDressedAlike(before, actor.sprite)) dress(actor);
      place(actor);
    },
    raise(key) {
      const object = actors.get(key)?.object;
      if (!object) return;
      object.parentContainer.bringToTop(object);
      screen.redraw(object);
    },
    remove,
    keys: () => [...actors.keys()],
    repaint: () => textures.repaint(),
    destroy() {
      [...actors.keys()].forEach(remove);
      textures.freeAll();
    },
  };
}
