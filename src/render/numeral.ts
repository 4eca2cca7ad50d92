import { GameObjects, type Scene } from 'phaser';
import { FONT_FAMILY, PAINT } from '../art/palette';
import type { Circle } from '../core/geometry';
import type { BoardScene } from './board-scene';

const GLYPHS = '0123456789+−=?<>';
/** In ems. Nunito's digits all have one width, so they make a font of fixed cells. */
const CELL = 0.62;
const BASELINE = 0.855;
const PREFIX = 'numerals ';

function paint(texture: Phaser.Textures.Texture): void {
  const [source] = texture.source;
  const context = (source?.image as HTMLCanvasElement | undefined)?.getContext('2d');
  if (!source || !context) return;
  const cell = source.width / GLYPHS.length;
  context.clearRect(0, 0, source.width, source.height);
  context.font = `800 ${source.height}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  context.fillStyle = texture.key.split(' ')[1] ?? PAINT.ink;
  Array.from(GLYPHS).forEach((glyph, n) => context.fillText(glyph, (n + 0.5) * cell, source.height * BASELINE, cell));
  source.update();
}

/** A bitmap font in the page's typeface. A board renumbers 80 circles at every turn, too many for Text objects. */
function fontFor(scene: Scene, colour: string, pixels: number): string {
  const height = Math.round(2 ** (Math.ceil(2 * Math.log2(Math.min(250, Math.max(16, pixels)))) / 2));
  const key = `${PREFIX}${colour} ${height}`;
  if (scene.textures.exists(key)) return key;
  const width = Math.ceil(height * CELL);
  const canvas = Object.assign(document.createElement('canvas'), { width: width * GLYPHS.length, height });
  scene.textures.addImage(key, canvas as TexImageSource as HTMLImageElement);
  paint(scene.textures.get(key));
  const config = { image: key, width, height, chars: GLYPHS, charsPerRow: GLYPHS.length };
  scene.cache.bitmapFont.add(key, GameObjects.RetroFont.Parse(scene, config));
  return key;
}

/** For when the typeface arrives after the board. */
export function repaintNumerals({ textures }: Phaser.Game): void {
  for (const key of textures.getTextureKeys()) if (key.startsWith(PREFIX)) paint(textures.get(key));
}

/** A number or a sign. */
export class Numeral extends GameObjects.BitmapText {
  declare scene: BoardScene;

  constructor(scene: BoardScene) {
    super(scene, 0, 0, fontFor(scene, PAINT.ink, 0));
    this.setOrigin(0.5);
  }

  /** Writes it as large as the square round a circle allows. */
  write(value: number | string, { x, y, radius }: Circle, colour: string = PAINT.ink): this {
    const text = String(value);
    const em = 2 * radius * Math.min(1, 1.15 / (CELL * text.length));
    this.setFont(fontFor(this.scene, colour, em * this.scene.resolution), em * CELL);
    return this.setText(text).setPosition(x, y).setVisible(true);
  }
}
