import { PAINT } from '../../art/palette';
import type { Circle, Point } from '../../core/geometry';
import type { Cue } from '../../learning/cues';
import type { Spot } from '../../learning/display';
import type { Art } from '../../render/art';
import type { BoardScene } from '../../render/board-scene';
import { Numeral } from '../../render/numeral';
import { Piece } from '../../render/piece';

/** Something that lies on an activity's table, in hundredths of the table. */
export interface Thing extends Circle {
  /** Names its place. When one place empties and another fills with the same picture, the piece flies across. */
  readonly id: string;
  readonly art: string;
  /** The control that touching or dragging it presses. */
  readonly spot?: Spot;
  readonly label?: string | number;
  /** The label's middle and radius, in radii of the thing. */
  readonly labelAt?: Circle;
  readonly ink?: string;
  readonly isMirrored?: boolean;
  readonly layer?: number;
  readonly alpha?: number;
  readonly angle?: number;
  /** Where it comes from and goes to, when no other place gives or takes it. Without this it pops in and out. */
  readonly from?: Point;
  /** It jumps from place to place, however near. */
  readonly hops?: boolean;
  /** Milliseconds before it sets off. */
  readonly delay?: number;
  readonly voice?: Cue;
  /** It is part of the setting, and does not answer a touch. */
  readonly isScenery?: boolean;
}

const LABEL: Circle = { x: 0, y: 0, radius: 0.62 };

export class ThingPiece extends Piece {
  private readonly art: Art;
  private numeral: Numeral | null = null;

  constructor(
    scene: BoardScene,
    public thing: Thing,
    private readonly onTouch: (piece: ThingPiece) => void,
  ) {
    super(scene);
    this.art = this.addArt(thing.art);
  }

  /** `pixels` is the radius that it will have on the screen, for which its label is painted. */
  dress(thing: Thing, pixels: number): this {
    const { art, label, labelAt = LABEL, ink = PAINT.ink, layer = 2, alpha = 1, angle = 0, isMirrored } = thing;
    this.thing = thing;
    this.voice = thing.voice ?? 'tap';
    this.art.draw(art).setAlpha(alpha);
    this.setLayer(layer);
    if (this.scene.hasMotion && this.home.radius > 0 && this.art.angle !== angle)
      void this.scene.tween({ targets: this.art, angle, duration: 420, ease: 'Sine.easeInOut' });
    else this.art.setAngle(angle);

    if (label === undefined) this.numeral?.setVisible(false);
    else {
      if (!this.numeral) this.figure.add((this.numeral = new Numeral(this.scene)));
      const scale = 50 / pixels;
      this.numeral
        .write(label, { x: 50 * labelAt.x, y: 50 * labelAt.y, radius: labelAt.radius * pixels }, ink)
        .setScale(isMirrored ? -scale : scale, scale)
        .setAlpha(alpha);
    }
    return this;
  }

  override poke(): void {
    super.poke();
    this.onTouch(this);
  }

  protected override rest(): void {
    super.rest();
    this.art.setAngle(this.thing.angle ?? 0);
  }
}
