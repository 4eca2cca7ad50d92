import { hatSvg } from '../art/hats';
import { CROWN, CURSOR, GLOW } from '../art/marks';
import type { Box, Circle, Point, Spots } from '../core/geometry';
import type { GameTypes } from '../core/rules';
import type { Cue } from '../learning/cues';
import type { Spot } from '../learning/display';
import { Art, loadAtlas } from './art';
import type { Drawings } from './atlas';
import { aimCamera, frameOn } from './camera';
import type { BoardControl, BoardSettings, Picture } from './contract';
import { CountingAid } from './counting-aid';
import { PARTICLES } from './effects';
import { MotionScene } from './motion-scene';
import type { Piece } from './piece';
import { Touches } from './touches';

const CAMERA_MS = 520;

/**
 * What every game's scene is built on. Its world is `box`, in CSS pixels, and its art is painted for that size.
 * It is started again when its canvas changes shape or its `setUp` changes, so `createPieces` must reset all its fields.
 */
export abstract class BoardScene<G extends GameTypes = GameTypes> extends MotionScene {
  // Given by the board before the scene starts.
  picture!: Picture<G>;
  settings!: BoardSettings;
  box!: Box;
  pixelRatio = 1;
  controls: readonly BoardControl[] = [];
  /** How many times the camera may magnify the whole board. Set it in `init`. */
  protected closestZoom = 1;
  private aid!: CountingAid;
  private looksAt: readonly Circle[] = [];

  /** The drawings that the first frame needs. */
  protected abstract drawings(): Drawings[];
  /** Makes the game objects, once. */
  protected abstract createPieces(): void;
  /** Sends every object to where `picture` has it. */
  protected abstract sync(): void;
  /** Animates an event. `picture` is already the one after it, and `sync` follows. Not called without motion. */
  protected abstract animate(event: G['event'], before: Picture<G>): Promise<unknown>;
  /** The one sound that stands for an event when nothing moves. */
  protected abstract cueOf(event: G['event']): Cue | null;
  protected abstract spots(): Spots;

  /** What in a view decides which objects there are, such as the board and the number of seats. */
  abstract setUp(view: G['view']): unknown;

  /** The piece that is touched and dragged to press the control on a spot. */
  pieceOn?(spot: Spot, near?: Point): Piece | undefined;
  /** The spot that a point belongs to though it is off its circle, as a whole shelf belongs to its sign. */
  spotAt?(point: Point): Spot | undefined;
  /** The piece that can be dragged onto any control to press it. */
  carried?(): Piece | undefined;
  /** The next step of a walk, if the carried piece has been dragged that far or further. */
  stepTowards?(point: Point): Spot | undefined;
  /** The pieces that answer a touch even when they are no control. */
  abstract toys(): readonly Piece[];
  /** Whether a piece that is let go there has been carried anywhere. Without this, any drag presses its control. */
  isCarriedOff?(piece: Piece, point: Point): boolean;
  /** Told where a control's piece was let go, just before the control is pressed. */
  dropped?(spot: Spot, point: Point): void;

  get hasMotion(): boolean {
    return this.settings.motion() && !document.hidden;
  }

  /** The pixels of texture for each unit of the world. */
  get resolution(): number {
    return this.pixelRatio * Math.min(2.5, this.closestZoom);
  }

  preload(): void {
    const side = Math.min(this.box.width, this.box.height) / this.closestZoom;
    const hats = (this.picture.hats ?? []).flatMap((id, seat): Drawings[] => {
      const hat = hatSvg(id);
      return hat ? [[side / 6, { [`hat:${seat}`]: hat }]] : [];
    });
    const shared: Drawings[] = [
      ...hats,
      [side / 14, PARTICLES],
      [side / 4, { glow: GLOW, cursor: CURSOR, crown: CROWN }],
    ];
    this.loadAtlas('pieces', [...shared, ...this.drawings()]);
  }

  create(): void {
    this.aid = new CountingAid(this);
    this.createPieces();
    new Touches(this);
    this.looksAt = [];
    this.refresh();
    this.fitCamera();
    // Whatever `createPieces` has queued, such as avatars, comes once the board is playable.
    this.load.start();
  }

  show(picture: Picture<G>): void {
    if (this.isAnimating) this.cutShort();
    this.picture = picture;
    this.refresh();
  }

  async play(event: G['event'], after: Picture<G>): Promise<void> {
    if (this.isAnimating) this.show(this.picture);
    const before = this.picture;
    this.picture = after;
    if (this.hasMotion) {
      this.aid.show(after.marks, {});
      if (await this.run(async () => this.animate(event, before))) this.refresh();
      return;
    }
    const cue = this.cueOf(event);
    if (cue) this.cue(cue);
    this.refresh();
  }

  cue(cue: Cue): void {
    this.settings.cue(cue);
  }

  allSpots(): Spots {
    return { ...this.spots(), ...this.aid.spots };
  }

  loadAtlas(key: string, drawings: readonly Drawings[], resolution = this.resolution): void {
    loadAtlas(this, key, drawings, resolution);
  }

  /** Adds a still image over a circle, or `size` times that. */
  addArt(frame: string, circle: Circle, size = 1): Art {
    return this.add.existing(new Art(this, frame).cover(circle, size));
  }

  /** Adds a large still image, pixel for pixel: the canvas renderer copies that several times faster than it scales. */
  addBackdrop(frame: string, { x, y }: Point): Art {
    const snap = (value: number) => Math.round(value * this.pixelRatio) / this.pixelRatio;
    return this.add.existing(new Art(this, frame, snap(x), snap(y)).setOrigin(0).setScale(1 / this.pixelRatio));
  }

  /** The frame of a seat's hat, if it wears one. */
  hatOf(seat: number): string | undefined {
    return hatSvg(this.picture.hats?.[seat]) && `hat:${seat}`;
  }

  /** Takes the camera as close to the circles as it may go; with none, or over a counting aid, it shows the whole board. */
  lookAt(circles: readonly Circle[]): void {
    this.looksAt = this.picture.marks.aid ? [] : circles;
    this.fitCamera(this.hasMotion ? CAMERA_MS : 0);
  }

  fitCamera(ms = 0): void {
    const { box, scale } = this;
    const fit = Math.min(scale.width / box.width, scale.height / box.height);
    const screen = { width: scale.width / fit, height: scale.height / fit };
    aimCamera(this.cameras.main, frameOn(this.looksAt, box, screen, this.closestZoom), fit, ms);
  }

  private refresh(): void {
    this.sync();
    this.aid.show(this.picture.marks, this.spots());
  }
}
