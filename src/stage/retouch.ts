import type { GameObjects, Scene } from 'phaser';
import { joined, overlap, patchRound, type Patch } from './damage';

export type Figure = GameObjects.Image | GameObjects.Container;

/** Keeps a frame to the parts of the canvas that have changed: a hopping cap is a hundredth of the board. */
export interface Retoucher {
  /** Tells of a figure that has come, changed or moved, or is about to go. */
  touch(figure: Figure): void;
  touchAll(): void;
}

export function createRetoucher({ game }: Scene): Retoucher {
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

  // The renderer has saved the context by now, and lifts the clip when it restores it.
  game.events.on('prerender', () => {
    const damage = takeDamage();
    const context = game.context as CanvasRenderingContext2D;
    for (const [image, place] of drawnAt) image.setVisible(damage.some((patch) => overlap(patch, place)));
    if (damage.length === 0) return;
    context.beginPath();
    for (const { left, top, right, bottom } of damage) context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(0, 0, game.canvas.width, game.canvas.height);
  });

  function touch(figure: Figure): void {
    if ('list' in figure) (figure.list as Figure[]).forEach(touch);
    else touched.add(figure);
  }

  return {
    touch,
    touchAll() {
      isAllTouched = true;
    },
  };
}
