import { GameObjects } from 'phaser';
import { distance, type Circle, type Point } from '../core/geometry';
import type { Cue } from '../learning/cues';
import { Art } from './art';
import type { BoardScene } from './board-scene';

/** A piece is drawn in a box of 100 by 100, round its middle. */
const HALF = 50;
/** What a finger holds, or what flies, passes over all else. */
export const IN_THE_AIR = 5000;

export interface Flight {
  readonly duration?: number;
  readonly delay?: number;
  readonly ease?: string;
  /** How high it arcs. */
  readonly arc?: number;
}

type Step = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/**
 * A thing on a board. The container moves it from place to place; its `figure` squashes, hops and rocks on the spot.
 * The two never tween the same property, and either can be cut short.
 */
export class Piece extends GameObjects.Container {
  declare scene: BoardScene;
  protected readonly figure: GameObjects.Container;
  /** Where it belongs, though it may be on its way there or under a finger. */
  home: Circle = { x: 0, y: 0, radius: 0 };
  /** The sound of a touch. */
  voice: Cue = 'tap';
  private isHeld = false;
  private homeDepth = 0;

  /** The figure squashes and rocks about a point `foot` below the middle. */
  constructor(
    scene: BoardScene,
    private readonly foot = 0,
  ) {
    super(scene);
    this.figure = new GameObjects.Container(scene, 0, foot);
    this.add(this.figure);
    scene.add.existing(this);
    scene.onRest(this, () => this.rest());
  }

  /** Adds a drawing to the figure. */
  addArt(frame: string, x = 0, y = 0, width = 2 * HALF): Art {
    const art = new Art(this.scene, frame, x, y - this.foot, width);
    this.figure.add(art);
    return art;
  }

  /** The depth that it has when it is not in the air. */
  setLayer(depth: number): this {
    this.homeDepth = depth;
    return this.depth === IN_THE_AIR ? this : this.setDepth(depth);
  }

  /** Puts it there at once. */
  place({ x, y, radius }: Circle): this {
    this.home = { x, y, radius };
    this.scene.stopTweensOf(this);
    return this.setPosition(x, y)
      .setScale(radius / HALF)
      .setDepth(this.homeDepth);
  }

  /** Sends it to a new home; without motion, and the first time, it is simply put there. */
  async goTo(home: Circle, flight: Flight = {}): Promise<void> {
    if (distance(home, this.home) < 0.01 && home.radius === this.home.radius) return;
    if (this.home.radius === 0) this.place(home);
    else await this.flyTo(home, flight);
  }

  async flyTo(home: Circle, { arc = 0, duration = 260, ease = 'Sine.easeInOut', delay = 0 }: Flight = {}) {
    const { x, y, radius } = (this.home = { x: home.x, y: home.y, radius: home.radius });
    if (this.isHeld) return;
    if (!this.scene.hasMotion) return void this.place(home);
    this.scene.stopTweensOf(this);
    if (arc > 0) this.setDepth(IN_THE_AIR);
    await this.scene.tween({
      targets: this,
      // With an interpolation, every property must be a list.
      x: [this.x, x],
      y: [this.y, (this.y + y) / 2 - 2 * arc, y],
      scale: [this.scale, radius / HALF],
      interpolation: 'bezier',
      duration,
      ease,
      delay,
      onComplete: () => this.setDepth(this.homeDepth),
    });
  }

  /** Follows a finger, a little larger, as if lifted. */
  dragTo({ x, y }: Point): void {
    this.isHeld = true;
    this.scene.stopTweensOf(this);
    this.setPosition(x, y - this.home.radius * 0.4).setDepth(IN_THE_AIR);
    this.setScale((this.home.radius * 1.2) / HALF);
  }

  release(): void {
    this.isHeld = false;
    void this.flyTo(this.home, { duration: 220, ease: 'Back.easeOut' });
  }

  /** What it does when it is touched. */
  poke(): void {
    this.scene.cue(this.voice);
    void this.squash();
  }

  /** Plays a chain of tweens on the figure, which must end as it began. */
  async flourish(...tweens: Step[]): Promise<void> {
    if (!this.scene.hasMotion) return;
    this.straighten();
    await this.scene.chain({ targets: this.figure, tweens });
  }

  squash(depth = 0.22): Promise<void> {
    return this.flourish(
      { scaleX: 1 + depth, scaleY: 1 - depth, duration: 60, ease: 'Quad.easeOut' },
      { scale: 1, duration: 200, ease: 'Back.easeOut', easeParams: [4] },
    );
  }

  pulse(swell = 0.2, times = 1): Promise<void> {
    return this.flourish({ scale: 1 + swell, duration: 190, yoyo: true, repeat: times - 1, ease: 'Sine.easeInOut' });
  }

  wobble(degrees = 14, delay = 0): Promise<void> {
    const swings = [1, -0.8, 0.55, -0.3, 0];
    return this.flourish(
      ...swings.map((swing, n) => ({
        angle: swing * degrees,
        duration: 110,
        delay: n ? 0 : delay,
        ease: 'Sine.inOut',
      })),
    );
  }

  /** Jumps on the spot, `height` hundredths of its size. */
  bounce(height = 30, times = 1, delay = 0): Promise<void> {
    const jump = [
      { y: this.foot - height, scaleX: 0.92, scaleY: 1.1, duration: 170, ease: 'Quad.easeOut' },
      { y: this.foot, scale: 1, duration: 150, ease: 'Quad.easeIn' },
      { scaleX: 1.16, scaleY: 0.84, duration: 50, yoyo: true },
    ];
    return this.flourish({ scale: 1, duration: delay }, ...Array.from({ length: times }, () => jump).flat());
  }

  popIn(delay = 0): Promise<void> {
    return this.flourish({ scale: { start: 0, to: 1 }, duration: 320, delay, ease: 'Back.easeOut' });
  }

  private straighten(): void {
    this.scene.stopTweensOf(this.figure);
    this.figure.setPosition(0, this.foot).setScale(1).setAngle(0).setAlpha(1);
  }

  /** All tweens have been cut short. */
  protected rest(): void {
    this.straighten();
    if (!this.isHeld) this.place(this.home);
  }
}
