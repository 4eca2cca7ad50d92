import { beside, type Circle } from '../../../core/geometry';
import type { BoardScene } from '../../../render/board-scene';
import { puff } from '../../../render/effects';
import { Piece } from '../../../render/piece';

/** The prince on his horse. Each can hold up a lock of his hair, so that the two are known before they are scored. */
export class Prince extends Piece {
  private readonly locks: Phaser.GameObjects.Image[];

  private isShowingOff = false;

  /** `post` is where he waits. */
  constructor(
    scene: BoardScene,
    private readonly post: Circle,
  ) {
    super(scene, 44);
    this.place(post);
    const mist = this.addArt('mist', 0, -10, 160);
    this.addArt('prince');
    this.locks = [
      mist,
      this.addArt('plate', -36, -40, 44),
      this.addArt('hair:prince', -36, -40, 34),
      this.addArt('plate', 44, -48, 44),
      this.addArt('hair:horse', 44, -48, 34),
    ];
    this.showHair(false);
  }

  private showHair(isShown: boolean): this {
    for (const part of this.locks) part.setVisible(isShown);
    return this;
  }

  async gallopTo(place: Circle, duration = 900): Promise<void> {
    this.scene.cue('gallop');
    void this.flourish({ y: 36, angle: -6, duration: duration / 6, yoyo: true, repeat: 2, ease: 'Sine.easeOut' });
    await this.flyTo(place, { duration, ease: 'Sine.easeOut', arc: 0.01 });
    void puff(this.scene, beside(place, -0.3, 0.8, 0.4));
  }

  /** While a line is about him, he stands in the limelight and shows the two locks; else he waits at his post. */
  attend(limelight: Circle | null): void {
    if (this.isShowingOff && !limelight) return;
    this.isShowingOff = false;
    void this.showHair(limelight !== null).goTo(limelight ?? this.post, { duration: 500 });
  }

  /** Opens a match. Nobody waits for it. */
  async rideIn(limelight: Circle): Promise<void> {
    this.isShowingOff = true;
    await this.place({ ...limelight, x: -limelight.radius }).gallopTo(limelight, 750);
    await this.greet();
  }

  /** Stays long enough to be looked at, even with the sound off. */
  async bow(): Promise<void> {
    await this.scene.wait(500);
    await this.greet();
    await this.scene.wait(900);
  }

  /** The horse rears, and both show their hair. */
  private async greet(): Promise<void> {
    this.scene.cue('neigh');
    this.showHair(true);
    await this.flourish(
      { angle: -16, duration: 220, hold: 250, yoyo: true, ease: 'Sine.easeOut' },
      { scale: 1, duration: 700 },
    );
    if (!this.isShowingOff) return;
    this.isShowingOff = false;
    this.attend(null);
  }

  override poke(): void {
    const isAtPost = this.home.x === this.post.x && this.home.y === this.post.y;
    this.isShowingOff ||= isAtPost && this.scene.hasMotion;
    void this.greet();
  }

  protected override rest(): void {
    this.isShowingOff = false;
    super.rest();
  }
}
