import { GameObjects, Loader, type Scene } from 'phaser';
import { svgUrl } from '../art/svg';
import type { Area, Box, Circle } from '../core/geometry';
import { packAtlas, type Drawings } from './atlas';

/**
 * An SVG, painted once into a texture: the canvas renderer would paint a plain SVG image again on every frame.
 * The texture and its frames exist at once, blank, so a scene can use art that is still on its way.
 */
class ArtFile extends Loader.FileTypes.ImageFile {
  private readonly canvas: HTMLCanvasElement;

  constructor(scene: Scene, key: string, url: string, { width, height }: Box, frames: Readonly<Record<string, Area>>) {
    // The loader skips a file whose key is already a texture's.
    super(scene.load, `${key}.svg`, url);
    this.canvas = Object.assign(document.createElement('canvas'), { width, height });
    const texture = scene.textures.create(key, this.canvas as TexImageSource as HTMLImageElement, width, height);
    for (const [name, area] of Object.entries(frames)) texture?.add(name, 0, area.x, area.y, area.width, area.height);
    this.config = texture;
  }

  override addToCache(): void {
    const [source] = (this.config as Phaser.Textures.Texture).source;
    if (!source) return;
    this.canvas.getContext('2d')?.drawImage(this.data as HTMLImageElement, 0, 0, source.width, source.height);
    source.update();
  }
}

/** Queues drawings in the scene's loader as one texture, with `resolution` pixels to each unit of the world. */
export function loadAtlas(scene: Scene, key: string, groups: readonly Drawings[], resolution: number): void {
  const atlas = packAtlas(groups, resolution);
  scene.load.addFile(new ArtFile(scene, key, svgUrl(atlas.svg), atlas, atlas.frames));
}

/** Queues a square picture file, such as an avatar or a sticker, as the frame `name`. */
export function loadPicture(scene: Scene, name: string, url: string, pixels: number): void {
  if (scene.textures.exists(name)) return;
  const area = { x: 0, y: 0, width: Math.ceil(pixels), height: Math.ceil(pixels) };
  scene.load.addFile(new ArtFile(scene, name, url, area, { [name]: area }));
}

function textureOf({ textures }: Scene, frame: string): string {
  const key = textures.getTextureKeys().find((each) => textures.get(each).has(frame));
  if (!key) throw new Error(`No texture has the frame ${frame}`);
  return key;
}

/** An image that is named by its frame alone and sized by its width, whatever the pixels of its texture. */
export class Art extends GameObjects.Image {
  constructor(scene: Scene, frame: string, x = 0, y = 0, width = 100) {
    super(scene, x, y, textureOf(scene, frame), frame);
    this.setScale(width / this.width);
  }

  /** Shows another frame at the same width. */
  draw(frame: string): this {
    if (frame === this.frame.name) return this;
    const width = this.displayWidth;
    return this.setTexture(textureOf(this.scene, frame), frame).setScale(width / this.width);
  }

  /** Draws only this part, in hundredths: clear pixels cost the canvas renderer as much as any others. */
  trim(left: number, top: number, right: number, bottom: number): this {
    const [across, down] = [this.width / 100, this.height / 100];
    return this.setCrop(left * across, top * down, (right - left) * across, (bottom - top) * down);
  }

  /** Spans a circle, or `size` times that. */
  cover({ x, y, radius }: Circle, size = 1): this {
    return this.setPosition(x, y).setScale((2 * radius * size) / this.width);
  }
}
