import { beside, heading } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { Die } from '../../../render/die';
import { Piece } from '../../../render/piece';
import { Portrait } from '../../../render/portrait';
import type { CapLayout } from '../layout';
import type { CapState } from '../turn';
import { DEPTH } from './drawings';

const PASSING = { duration: 380 };

/** The players' yards and portraits, and the sun, the dish and the die that go round with the turn. */
export class Camps {
  readonly portraits: Portrait[];
  readonly die: Die;
  private readonly sun: Piece;
  private readonly dish: Piece;
  private readonly plate: Art;
  private readonly symbol: Art;

  constructor(
    scene: BoardScene,
    private readonly layout: CapLayout,
  ) {
    this.sun = new Piece(scene).setLayer(DEPTH.sun);
    this.sun.addArt('halo', 0, 0, 134);
    this.sun.addArt('rays', 0, 0, 117);
    this.portraits = layout.camps.map(({ yard, colour, arrow, route }, seat) => {
      scene.addArt(`yard:${colour}`, yard).setDepth(DEPTH.yard);
      const start = scene.addArt(`start:${colour}`, {
        ...arrow,
        radius: Math.max(layout.radius * 0.58, yard.radius / 4),
      });
      start.setAngle(heading(arrow, at(route, 1))).setDepth(DEPTH.yard);
      const portrait = new Portrait(scene, seat, `frame:${colour}`, yard.radius * 1.2).setLayer(DEPTH.marks + 5);
      portrait.addArt(`symbol:${colour}`, 34, 34, 35);
      return portrait;
    });
    const { colour } = at(layout.camps, 0);
    this.dish = new Piece(scene).setLayer(DEPTH.yard + 2);
    this.plate = this.dish.addArt(`dish:${colour}`);
    this.symbol = this.dish.addArt(`symbol:${colour}`, 0, 40, 20);
    this.die = new Die(scene).setLayer(DEPTH.numbers + 2);
  }

  /** The dish has the colour and the symbol of the player on turn. */
  show({ rounds, roll, outcome }: CapState): Promise<unknown> {
    const { camps } = this.layout;
    const { die, colour } = at(camps, rounds.turn);
    const stars = outcome?.winners ?? [rounds.turn];
    this.portraits.forEach((portrait, seat) => {
      portrait.setCrowned(outcome !== null && stars.includes(seat));
      void portrait.goTo(beside(at(camps, seat).yard, 0, -0.48, stars.includes(seat) ? 0.6 : 0.52));
    });
    this.plate.draw(`dish:${colour}`);
    this.symbol.draw(`symbol:${colour}`);
    return Promise.all([
      this.sun.goTo(at(camps, stars[0] ?? rounds.turn).yard, PASSING),
      this.dish.setVisible(!outcome).goTo(die, PASSING),
      this.die
        .setFace(roll)
        .setVisible(!outcome)
        .goTo(beside(die, 0, 0, 0.6), PASSING),
    ]);
  }

  /** The sun's rays repeat every 18°. */
  shine(): void {
    void this.sun.flourish({ angle: 54, duration: 2000, ease: 'Sine.easeInOut' });
  }
}
