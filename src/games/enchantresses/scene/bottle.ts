import { PAINT, SHADES } from '../../../art/palette';
import { dot, highlight, ring, shape, stroke, svg, wideSvg } from '../../../art/svg';
import { beside, type Area, type Circle } from '../../../core/geometry';
import { range } from '../../../core/lists';
import { COLOURS, type Colour } from '../../../core/seats';
import type { Art } from '../../../render/art';
import type { Drawings } from '../../../render/atlas';
import type { BoardScene } from '../../../render/board-scene';
import { bubbles } from '../../../render/effects';
import { Numeral } from '../../../render/numeral';
import { Piece } from '../../../render/piece';
import type { Scoring } from '../tokens';
import { framesOf } from './drawings';

const STRONGEST: Record<Scoring, number> = { count: 7, 'small-strength': 12, 'brew-strength': 20, strength: 27 };

/** Drawn in a box of 60 by 200; the potion stands between these heights. */
const [EMPTY, FULL] = [194, 52];
const GLASS = 'M20 16H40V34Q56 40 56 56V184Q56 196 44 196H16Q4 196 4 184V56Q4 40 20 34Z';
const tall = (...parts: string[]) => wideSvg(60, 200, ...parts);
const heightOf = (share: number) => EMPTY + (FULL - EMPTY) * share;

/** The bottle, and under it the label with its strength. */
function placesIn({ x, y, width, height }: Area): { bottle: Circle; label: Circle } {
  const radius = Math.min((height - width) / 2, width / 0.6);
  const bottle = { x: x + width / 2, y: y + (height - width) / 2, radius };
  return { bottle, label: { x: bottle.x, y: bottle.y + radius + width / 2, radius: width / 2 } };
}

export function bottleDrawings(area: Area, scoring: Scoring): Drawings {
  const most = STRONGEST[scoring];
  const marks = range(1, most).map((n) => `M56 ${heightOf(n / most)}h-${n % 5 === 0 ? 22 : 11}`);
  return [
    area.width,
    {
      'bottle:back': tall(shape(GLASS, '#f4fbff', 'none')),
      'bottle:glass': tall(
        stroke(marks.join(''), PAINT.ink, 1.2),
        shape(GLASS, 'none', PAINT.plum),
        highlight('M12 60V150', 5),
        stroke('M17 17H43', PAINT.plum, 6),
      ),
      cork: tall(shape('M21 3H39L37 16H23Z', '#d9a066', '#7a4a22', 2)),
      label: svg(ring(50, 50, 46, PAINT.white, PAINT.plum, 5)),
      ...framesOf(COLOURS, (colour) => {
        const { main, light } = SHADES[colour];
        const fizz = range(0, 8).map((n) => dot(16 + ((n * 13) % 26), 186 - n * 15, 2 + (n % 3), light));
        return [`potion:${colour}`, tall(shape(GLASS, main, 'none'), ...fizz)];
      }),
    },
  ];
}

/** The potion that is being scored. It rises and falls with the strength that is known so far. */
export class Bottle extends Piece {
  readonly label: Piece;
  private readonly potion: Art;
  private readonly cork: Art;
  private readonly numeral: Numeral;
  private readonly level = { share: 0 };
  private colour: Colour = 'red';
  private strength: number | null = null;
  /** Where it stands, except while it is being drunk from. */
  readonly stand: Circle;

  constructor(
    scene: BoardScene,
    area: Area,
    private readonly scoring: Scoring,
  ) {
    super(scene);
    const { bottle, label } = placesIn(area);
    this.addArt('bottle:back', 0, 0, 30);
    this.potion = this.addArt('potion:red', 0, 0, 30);
    this.addArt('bottle:glass', 0, 0, 30);
    this.cork = this.addArt('cork', 0, 0, 30);
    this.setLayer(10).place((this.stand = bottle));
    this.label = new Piece(scene).setLayer(10).place(label);
    this.label.addArt('label');
    this.numeral = scene.add.existing(new Numeral(scene)).setDepth(11);
  }

  /** With a strength of null it is empty, and its label asks. */
  async fill(colour: Colour, strength: number | null, isCorked: boolean): Promise<void> {
    const { scene, level } = this;
    const isSamePotion = colour === this.colour && strength !== null;
    const change = (strength ?? 0) - (this.strength ?? 0);
    [this.colour, this.strength] = [colour, strength];
    this.potion.draw(`potion:${colour}`);
    this.cork.setVisible(isCorked);
    this.numeral.write(strength ?? '?', beside(this.label.home, 0, 0, 0.72));
    if (change !== 0 && isSamePotion) scene.cue(change > 0 ? 'rise' : 'fall');
    if (change === 0 && scene.tweens.isTweening(level)) return;
    scene.stopTweensOf(level);
    if (change === 0 || !isSamePotion || !scene.hasMotion) {
      this.pour(this.share);
      return;
    }

    const surface = beside(this.home, 0, heightOf(this.share) / 100 - 1, 0.4);
    void (change > 0 ? bubbles(scene, surface, [colour], 10) : this.wobble(4));
    void this.label.pulse();
    const onUpdate = () => this.pour(level.share);
    await scene.tween({ targets: level, share: this.share, duration: 520, ease: 'Back.easeOut', onUpdate });
  }

  override setVisible(isVisible: boolean): this {
    for (const part of [this.label, this.numeral]) part.setVisible(isVisible);
    return super.setVisible(isVisible);
  }

  private get share(): number {
    return Math.min(1, (this.strength ?? 0) / STRONGEST[this.scoring]);
  }

  private pour(share: number): void {
    const { width, height } = this.potion.frame;
    const top = (heightOf(Math.max(0, (this.level.share = share))) / 200) * height;
    this.potion.setCrop(0, top, width, height - top);
  }

  protected override rest(): void {
    super.rest();
    this.place(this.stand);
    this.pour(this.share);
  }
}
