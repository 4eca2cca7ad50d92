import { blankDieSvg, pipsOf } from '../art/dice';
import { PAINT } from '../art/palette';
import { dot, ring, svg } from '../art/svg';
import { UNROLLED_DIE } from '../art/unrolled-dice';
import { at, range } from '../core/lists';
import type { Art } from './art';
import type { BoardScene } from './board-scene';
import { puff } from './effects';
import { Piece } from './piece';

export const PIP_DIE_ART = {
  'die:unrolled': UNROLLED_DIE,
  'die:blank': blankDieSvg(),
  pip: svg(dot(50, 50, 10, PAINT.ink)),
  'pip:spent': svg(ring(50, 50, 8, PAINT.white, '#9a8aa8', 2.5)),
};

/** A number of pips, a frame such as a colour's, or null for a die that stands on its corner. */
export type Face = number | string | null;

/** Each bounce: how high, in hundredths of the die, and how long it is in the air. */
const BOUNCES = [
  [62, 340],
  [24, 200],
  [7, 110],
] as const;

export class Die extends Piece {
  private readonly cube: Art;
  private readonly pips: Art[];

  constructor(
    scene: BoardScene,
    private readonly faces: readonly Face[] = range(1, 6),
  ) {
    super(scene);
    this.cube = this.addArt('die:unrolled');
    this.pips = faces.flatMap((face) => (typeof face === 'number' ? this.addArt('pip').trim(38, 38, 62, 62) : []));
    this.voice = 'rattle';
    this.setFace(null);
  }

  /** The first `spent` pips have gone out. */
  setFace(face: Face, spent = 0): this {
    const places = typeof face === 'number' ? pipsOf(face) : [];
    this.cube.draw(typeof face === 'number' ? 'die:blank' : (face ?? 'die:unrolled'));
    this.cube.cover({ x: 0, y: 0, radius: 50 }, face === null ? 1.2 : 1);
    this.pips.forEach((pip, index) => {
      const { x, y } = places[index] ?? { x: 0, y: 0 };
      pip.draw(index < spent ? 'pip:spent' : 'pip');
      pip.setPosition(x - 50, y - 50).setVisible(index < places.length);
    });
    return this;
  }

  /** Bounces and spins through its faces, and lands on `result`. */
  async tumble(result: Face, faces = this.faces): Promise<void> {
    const { scene, figure, home } = this;
    // Near the top of the board there is less room to throw it.
    const room = Math.max(0.3, Math.min(1, (home.y - home.radius) / (home.radius * 1.3)));
    scene.cue('roll');
    let turns = 0;
    const flip = () => this.setFace(at(faces, (turns++ * 5 + 2) % faces.length));
    const flipping = scene.time.addEvent({ delay: 85, repeat: 4, callback: flip });
    flip();
    const bouncing = this.flourish(
      ...BOUNCES.map(([height, ms], index) => ({
        y: -height * room,
        scale: 1 + height / 240,
        duration: ms / 2,
        yoyo: true,
        ease: 'Quad.easeOut',
        onComplete: () => void (index === 0 && puff(scene, { ...home, y: home.y + home.radius * 0.8 })),
      })),
    );
    await scene.tween({ targets: figure, angle: { from: -360, to: 0 }, duration: 560, ease: 'Quad.easeOut' });
    flipping.remove();
    this.setFace(result);
    await bouncing;
  }

  /** Asks to be thrown. */
  async beckon(): Promise<void> {
    await this.wobble(16, 300);
  }
}
