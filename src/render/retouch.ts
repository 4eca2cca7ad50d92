import type { GameObjects, Scene } from 'phaser';
import { joined, overlap, patchRound, type Patch } from './damage';

export type Figure = GameObjects.Image | GameObjects.Container;

/** Keeps a frame to the parts of the canvas that have changed: a hopping cap is a hundredth of the board. */
export interface Retoucher {
  /** Tells of a figure that has come, changed or moved, or is about to go. */
  touch(figure: Figure): void;
  touchAll(): void;
}

export function createRetoucher({ game, sys }: Scene): Retoucher {
  const drawnAt = new Map<GameObjects.Image, Patch>();
  const touched = new Set<GameObjects.Image>();
  let isAllTouched = true;

  function takeDamage(): Patch[] {
    const patches: Patch[] = [];
    for (const image of touched) {
      const before = drawnAt.get(image);
      if (before) patches.push(before);
      drawnAt.delete(image);
      if (image.isDestroyed || image.alpha === 0) continue;
      const now = patchRound(image.getBounds());
      drawnAt.set(image, now);
      patches.push(now);
    }
    touched.clear();
    const { width, height } = game.canvas;
    const damage = isAllTouched ? [{ left: 0, top: 0, right: width, bottom: height }] : joined(patches);
    isAllTouched = false;
    return damage;
  }

  /** One patch at a time: a clip of several rectangles takes a canvas off its quick path, and doubles the cost. */
  function redraw(patch: Patch): void {
    const { left, top, right, bottom } = patch;
    const under: GameObjects.Image[] = [];
    drawnAt.forEach((place, image) => overlap(patch, place) && under.push(image));
    const context = game.context as CanvasRenderingContext2D;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    under.forEach((image) => image.setVisible(true));
    sys.render(game.renderer);
    under.forEach((image) => image.setVisible(false));
    context.restore();
  }

  // Images are visible only while their patch is drawn, so Phaser's own pass over the scene, which follows, draws nothing.
  game.events.on('prerender', () => takeDamage().forEach(redraw));

  function touch(figure: Figure): void {
    if ('list' in figure) (figure.list as Figure[]).forEach(touch);
    else touched.add(figure.setVisible(false));
  }

  return {
    touch,
    touchAll() {
      isAllTouched = true;
    },
  };
}
