import { beside, type Circle } from '../../../core/geometry';
import type { BoardScene } from '../../../render/board-scene';
import { puff } from '../../../render/effects';
import { Piece } from '../../../render/piece';

/** The prince on his horse. Each can hold up a lock of his hair, so that the two are known before they are scored. */
export class Prince extends Piece {
  private readonly locks: Phaser.GameObjects.Image[];

  constructor(scene: BoardScene) {
    super(scene, 44);
    this.addArt('prince');
    this.locks = [
      this.addArt('plate', -38, -44, 44),
      this.addArt('hair:prince', -38, -44, 34),
      this.addArt('plate', 40, -46, 44),
      this.addArt('hair:horse', 40, -46, 34),
    ];
    this.showHair(false);
  }

  showHair(isShown: boolean): this {
    for (const part of this.locks) part.setVisible(isShown);
    return this;
  }

  async gallopTo(place: Circle, duration = 900): Promise<void> {
    this.scene.cue('gallop');
    void this.flourish({ y: 36, angle: -6, duration: duration / 6, yoyo: true, repeat: 2, ease: 'Sine.easeOut' });
    await this.flyTo(place, { duration, ease: 'Sine.easeOut', arc: 0.01 });
    void puff(this.scene, beside(place, -0.3, 0.8, 0.4));
  }

  /** The horse rears, and both show their hair. */
  async greet(): Promise<void> {
    this.scene.cue('neigh');
    this.showHair(true);
    await this.flourish(
      { angle: -16, duration: 220, hold: 250, yoyo: true, ease: 'Sine.easeOut' },
      { scale: 1, duration: 700 },
    );
    if (this.scene.hasMotion) this.showHair(false);
  }

  override poke(): void {
    void this.greet();
  }
}
