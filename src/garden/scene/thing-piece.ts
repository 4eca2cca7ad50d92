import { Art } from '../../render/art';
import type { BoardScene } from '../../render/board-scene';
import { Piece } from '../../render/piece';
import type { Garden } from '../garden';
import type { Stand } from '../layout';
import { THINGS, type ThingId } from '../things';
import type { Pose } from './acts';
import { STARTER_FRAMES } from './drawings';

const FEET = 44;
const CANDLES = [-11, 1, 12];

export class ThingPiece extends Piece {
  private readonly pivot: number;
  private readonly picture: Art;
  private readonly under: Art;
  private readonly swimRing: Art;
  private readonly wagon: Art | undefined;
  private readonly hat: Art | undefined;
  private readonly flames: Art[];

  constructor(
    scene: BoardScene,
    readonly id: ThingId,
  ) {
    const pivot = THINGS[id].kind === 'flyer' ? 0 : FEET;
    super(scene, pivot);
    this.pivot = pivot;
    this.under = new Art(scene, 'shadow', 0, FEET, 110);
    this.addAt(this.under, 0);
    this.picture = this.addBody(`thing:${id}`);
    this.wagon = id === 'me' ? this.addArt('wagon', 0, 25, 88) : undefined;
    this.swimRing = this.addArt('swim-ring', 0, 20, 104);
    this.hat = id === 'cap' ? this.addArt('hat:straw', 0, -50, 80) : undefined;
    this.flames = id === 'cake' ? CANDLES.map((x) => this.addArt('flame', x * 1.3, -48, 26)) : [];
    this.setInteractive({
      hitArea: {},
      hitAreaCallback: (_: unknown, x: number, y: number) => Math.hypot(x, y) < 52,
      useHandCursor: true,
    });
  }

  /** Two stickers are only part of their thing, and she sits in a wagon. */
  private addBody(frame: string): Art {
    if (this.id === 'me') return this.addArt(frame, 0, -24, 80);
    if (this.id === 'unicorn') {
      this.addArt('unicorn-body');
      return this.addArt(frame, -24, -22, 60);
    }
    if (this.id !== 'rainbow') return this.addArt(frame);
    this.addArt(frame, 25, -8, 60).setFlipX(true);
    return this.addArt(frame, -25, -8, 60);
  }

  dress({ isNight, hat, things }: Garden, { on, depth }: Stand): void {
    const night = `thing:${this.id}:night`;
    if (night in STARTER_FRAMES) this.picture.draw(isNight ? night : `thing:${this.id}`);
    this.under.draw(on === 'water' ? 'ripple' : 'shadow').setVisible(on === 'water' || on === 'grass');
    this.under.setY(on === 'water' ? FEET - 8 : FEET);
    this.swimRing.setVisible(on === 'water' && THINGS[this.id].kind === 'walker');
    this.wagon?.setVisible(on === 'grass');
    this.hat?.setVisible(hat !== undefined);
    if (hat) this.hat?.draw(`hat:${hat}`);
    for (const flame of this.flames) flame.setVisible(things.some(({ pair }) => pair?.lights));
    this.setLayer(depth);
  }

  lift(): void {
    this.under.setVisible(false);
  }

  perform(poses: readonly Pose[]): Promise<void> {
    const steps = [...poses, { ms: 320 }].map(({ ms, x = 0, y = 0, angle = 0, wide = 1, tall = 1 }: Pose, index) => {
      // Phaser wraps an angle at half a turn, so each step names where it starts. A whole turn is not unwound.
      const from = (poses[index - 1]?.angle ?? 0) % 360;
      const pose = { x, y: y + this.pivot, angle: { from, to: angle % 360 === from ? from : angle } };
      return { ...pose, scaleX: wide, scaleY: tall, duration: ms, ease: 'Sine.easeInOut' };
    });
    return this.flourish(...steps);
  }

  /** Goes along with the act of whatever it sits on. */
  ride(host: Piece, poses: readonly Pose[]): Promise<void> {
    const ratio = host.home.radius / this.home.radius;
    return this.perform(poses.map(({ ms, x = 0, y = 0 }) => ({ ms, x: x * ratio, y: y * ratio })));
  }
}
