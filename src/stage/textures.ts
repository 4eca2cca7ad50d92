import type { Textures as PhaserTextures } from 'phaser';
import type { Art, Drawing, Painting } from './art';

/** Textures that nothing shows are kept for reuse, up to this many pixels. */
const SPARE_PIXELS = 3_000_000;

interface Source {
  readonly art: Art;
  readonly image: HTMLImageElement;
  /** Resolves on failure too. */
  readonly settled: Promise<void>;
}

interface Raster {
  readonly art: Art;
  readonly canvas: HTMLCanvasElement;
  readonly key: string;
}

export interface Textures {
  /** The key of a texture of this many pixels; null until the art has loaded. */
  get(art: Art, width: number, height: number): string | null;
  /** Loads the art, without waiting for any that comes from a URL. */
  load(arts: readonly Art[]): Promise<unknown>;
  repaint(): void;
  /** Frees spare textures once there are too many. */
  sweep(usedKeys: ReadonlySet<string>, usedArts: readonly Art[]): void;
}

const idOf = (art: Art): string => (typeof art === 'string' ? art : art.id);
const isPainting = (art: Art): art is Painting => typeof art !== 'string' && 'paint' in art;
const isUrl = (art: Art): boolean => typeof art === 'string' && !art.trimStart().startsWith('<');

function urlOf(art: string | Drawing): string {
  if (isUrl(art)) return idOf(art);
  // Firefox draws nothing of an SVG that states no size of its own.
  const sized = (typeof art === 'string' ? art : art.svg()).replace(/<svg[^>]*/, (tag) => {
    const [, width = '100', height = '100'] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(tag) ?? [];
    return tag.includes(' width=') ? tag : `${tag} width="${width}" height="${height}"`;
  });
  return `data:image/svg+xml,${encodeURIComponent(sized)}`;
}

export function createTextures(manager: PhaserTextures.TextureManager, onLoad: () => void): Textures {
  const sources = new Map<string, Source>();
  const rasters = new Map<string, Raster>();
  let made = 0;

  function sourceOf(art: string | Drawing): Source {
    const known = sources.get(idOf(art));
    if (known) return known;
    const image = new Image();
    const settled = new Promise((resolve) => (image.onload = image.onerror = resolve)).then(onLoad);
    image.src = urlOf(art);
    const source = { art, image, settled };
    sources.set(idOf(art), source);
    return source;
  }

  const isReady = ({ image }: Source) => image.complete && image.naturalWidth > 0;

  function paint({ art, canvas }: Raster): void {
    const context = canvas.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (isPainting(art)) art.paint(context, canvas.width, canvas.height);
    else context.drawImage(sourceOf(art).image, 0, 0, canvas.width, canvas.height);
  }

  return {
    get(art, width, height) {
      const id = `${width}×${height} ${idOf(art)}`;
      const known = rasters.get(id);
      if (known) return known.key;
      if (!isPainting(art) && !isReady(sourceOf(art))) return null;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const raster = { art, canvas, key: `raster-${made++}` };
      paint(raster);
      // Unlike `addCanvas`, this does not read every pixel back into a second buffer.
      manager.create(raster.key, canvas, width, height)?.add('__BASE', 0, 0, 0, width, height);
      rasters.set(id, raster);
      return raster.key;
    },
    load: (arts) =>
      Promise.all(
        arts.flatMap((art) => {
          if (isPainting(art)) return [];
          const { settled } = sourceOf(art);
          return isUrl(art) ? [] : [settled];
        }),
      ),
    repaint() {
      for (const raster of rasters.values()) if (isPainting(raster.art)) paint(raster);
    },
    sweep(usedKeys, usedArts) {
      const spare = [...rasters].filter(([, { key }]) => !usedKeys.has(key));
      if (spare.reduce((pixels, [, { canvas }]) => pixels + canvas.width * canvas.height, 0) <= SPARE_PIXELS) return;
      for (const [id, { canvas, key }] of spare) {
        manager.remove(key);
        rasters.delete(id);
        // Safari frees a canvas's memory late unless it is emptied.
        canvas.width = 0;
      }
      // A drawing may be made for one size of box, whereas plain markup will be wanted again.
      const wanted = new Set(usedArts.map(idOf));
      for (const [id, { art }] of sources) if (typeof art !== 'string' && !wanted.has(id)) sources.delete(id);
    },
  };
}
