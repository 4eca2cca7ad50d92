import type { Seat } from '../../../core/seats';
import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { Piece } from '../../../render/piece';
import { loadAvatar } from '../../../render/portrait';
import type { Pose } from './gown-art';

/** A player in Enchantresses: her own picture, in a robe. She stands on her hem, and sways from the ground. */
export class Enchantress extends Piece {
  readonly head: Art;
  private readonly arms: Art;

  /** `width` is the largest that she will be. */
  constructor(scene: BoardScene, seat: Seat, width: number) {
    super(scene, 48);
    this.addArt(`gown:${seat}`).trim(0, 18, 100, 100);
    this.head = this.addArt(loadAvatar(scene, seat, width * 0.36), 0, -6.5, 35);
    const hat = scene.hatOf(seat);
    if (hat) this.addArt(hat, 0, -33, 38);
    else this.addArt(`pointed-hat:${seat}`).trim(20, 0, 80, 30);
    this.arms = this.addArt('arms:calm').trim(13, 24, 98, 80);
    this.voice = 'giggle';
  }

  setPose(pose: Pose): this {
    this.arms.draw(`arms:${pose}`);
    this.head.setAngle(pose === 'caught' ? -14 : pose === 'glad' ? 7 : 0);
    return this;
  }

  override poke(): void {
    this.scene.cue(this.voice);
    void this.wobble(7);
  }
}
