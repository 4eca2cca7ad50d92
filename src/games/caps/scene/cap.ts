import type { CAP_FACES } from '../../../art/cap';
import { distance, type Circle, type Point } from '../../../core/geometry';
import type { Colour, Seat } from '../../../core/seats';
import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { Piece } from '../../../render/piece';
import type { Place } from '../layout';
import { FOOT } from './stands';

type Mood = keyof typeof CAP_FACES;

const FEET = (FOOT - 0.5) * 100;
export const HOP_MS = 220;
export const BALLOON_MS = 1100;

export class Cap extends Piece {
  /** The place that the rules have it on. */
  spot: Place | null = null;
  private mood: Mood = 'calm';
  private readonly face: Art;
  private readonly pupils: Art;
  private readonly balloon: Art;
  private readonly hat: Art | undefined;

  constructor(
    scene: BoardScene,
    readonly seat: Seat,
    colour: Colour,
  ) {
    super(scene, FEET);
    this.balloon = this.addArt('balloon', 0, -95, 110).setVisible(false);
    this.addArt(`cap:${colour}`);
    this.face = this.addArt('face:calm').trim(30, 32, 70, 66);
    this.pupils = this.addArt('pupils').trim(30, 32, 70, 66);
    const hat = scene.hatOf(seat);
    this.hat = hat ? this.addArt(hat, 0, -42, 62) : undefined;
    this.voice = 'squeak';
  }

  setMood(mood: Mood): this {
    this.face.draw(`face:${(this.mood = mood)}`);
    this.pupils.setVisible(mood === 'calm' || mood === 'worried');
    return this;
  }

  /** A cap that has another on top has no room for its hat. */
  setCovered(isCovered: boolean): this {
    this.hat?.setVisible(!isCovered);
    return this;
  }

  lookAt(point: Point): this {
    const reach = 2.4 / Math.max(1, distance(point, this.home));
    this.pupils.setPosition((point.x - this.home.x) * reach, (point.y - this.home.y) * reach - FEET);
    return this;
  }

  async blink(delay: number): Promise<void> {
    if (!this.scene.hasMotion) return;
    await this.scene.wait(delay);
    if (this.mood !== 'calm') return;
    this.face.draw('face:shut');
    this.pupils.setVisible(false);
    await this.scene.wait(110);
    this.setMood(this.mood);
  }

  override poke(): void {
    this.scene.cue(this.voice);
    void this.setMood('glad')
      .squash()
      .then(() => this.setMood('calm'));
  }

  /** Stretches in the air and squashes as it lands. */
  async hopTo(stand: Circle, height: number, duration = HOP_MS): Promise<void> {
    this.lookAt(stand);
    void this.flourish({ scaleX: 0.88, scaleY: 1.14, duration: duration / 2, yoyo: true, ease: 'Sine.easeOut' });
    // A cap on the top row must not leave the canvas.
    const arc = Math.min(height, Math.max(height / 4, Math.min(this.y, stand.y) - stand.radius));
    await this.flyTo(stand, { arc, duration, ease: 'Linear' });
    void this.squash();
  }

  somersault(): Promise<void> {
    this.setMood('glad');
    return this.flourish(
      { scaleX: 1.2, scaleY: 0.75, duration: 110 },
      { y: -110, scale: 1, angle: { from: 0, to: 179 }, duration: 280, ease: 'Quad.easeOut' },
      { y: FEET, angle: { from: -179, to: 0 }, duration: 260, ease: 'Quad.easeIn' },
      { scaleX: 1.2, scaleY: 0.8, duration: 70, yoyo: true },
    );
  }

  /** A cap is never thrown home: a balloon carries it. */
  async floatTo(stand: Circle, delay: number): Promise<void> {
    this.balloon.setVisible(true);
    void this.wobble(12, delay + 200);
    await this.flyTo(stand, { arc: stand.radius * 1.5, duration: BALLOON_MS, delay });
    this.balloon.setVisible(false);
    this.setMood('calm');
    void this.squash();
  }

  protected override rest(): void {
    super.rest();
    this.balloon.setVisible(false);
    this.setMood('calm');
  }
}
