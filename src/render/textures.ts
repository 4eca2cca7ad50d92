import type { Textures as PhaserTextures } from 'phaser';
import { idOf, type Art } from './art';
import { paintSvg } from './paint-svg';

/** Textures that nothing shows are kept for reuse, up to this many pixels. */
const SPARE_PIXELS = 3_000_000;

interface Raster {
  readonly art: Art;
  readonly canvas: HTMLCanvasElement;
  readonly key: string;
}

export interface Textures {
  /** The key of a texture of this many pixels. Art from a URL is blank until it has loaded. */
  get(art: Art, width: number, height: number): string;
  /** Paints again all that may hold a numeral. */
  repaint(): void;
  /** Frees spare textures once there are too many. */
  sweep(usedKeys: ReadonlySet<string>): void;
  freeAll(): void;
}

export function createTextures(manager: PhaserTextures.TextureManager, onChange: () => void): Textures {
  const images = new Map<string, HTMLImageElement>();
  const rasters = new Map<string, Raster>();
  const blotter = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');
  let made = 0;

  function imageAt(url: string): HTMLImageElement {
    const known = images.get(url);
    if (known) return known;
    const image = Object.assign(new Image(), { src: url, onload: () => repaintIf(({ art }) => art === url) });
    images.set(url, image);
    return image;
  }

  function paint({ art, canvas }: Raster): void {
    const { width, height } = canvas;
    const context = canvas.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, width, height);
    if (typeof art !== 'string') {
      if ('paint' in art) art.paint(context, width, height);
      else paintSvg(context, art.svg(), width, height);
    } else if (art.startsWith('<')) paintSvg(context, art, width, height);
    else if (imageAt(art).naturalWidth > 0) context.drawImage(imageAt(art), 0, 0, width, height);
    // A canvas only notes its strokes until it is first drawn, which would be in the middle of a motion.
    blotter?.drawImage(canvas, 0, 0);
    blotter?.clearRect(0, 0, 1, 1);
  }

  function repaintIf(isStale: (raster: Raster) => boolean): void {
    [...rasters.values()].filter(isStale).forEach(paint);
    onChange();
  }

  function free([id, { canvas, key }]: readonly [string, Raster]): void {
    manager.remove(key);
    rasters.delete(id);
    // Safari frees a canvas's memory late unless it is emptied.
    canvas.width = 0;
  }

  return {
    get(art, width, height) {
      const id = `${width}×${height} ${idOf(art)}`;
      const known = rasters.get(id);
      if (known) return known.key;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const raster = { art, canvas, key: `raster-${made++}` };
      paint(raster);
      // A canvas that the browser took away under memory pressure comes back blank.
      canvas.addEventListener('contextrestored', () => repaintIf((other) => other === raster));
      // Unlike `addCanvas`, this does not read every pixel back into a second buffer.
      manager.create(raster.key, canvas, width, height)?.add('__BASE', 0, 0, 0, width, height);
      rasters.set(id, raster);
      return raster.key;
    },
    repaint: () => repaintIf(({ art }) => typeof art !== 'string' && 'paint' in art),
    sweep(usedKeys) {
      const spare = [...rasters].filter(([, { key }]) => !usedKeys.has(key));
      if (spare.reduce((pixels, [, { canvas }]) => pixels + canvas.width * canvas.height, 0) <= SPARE_PIXELS) return;
      spare.forEach(free);
    },
    freeAll: () => [...rasters].forEach(free),
  };
}
