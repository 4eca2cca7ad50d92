import { beside, between, heading, type Circle } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import type { Marks, Spot } from '../../../learning/display';
import type { BoardScene } from '../../../render/board-scene';
import { Highlights } from '../../../render/highlights';
import { Piece } from '../../../render/piece';
import { capSpots, type Camp, type CapLayout } from '../layout';
import { circleSpot } from '../spots';
import { YARD } from '../turn';
import { DEPTH } from './drawings';
import { circlesOf } from './position';
import { Stone } from './stone';

/** The numbers on the circles, and the rings, veils and arrows that a prompt lays on them. */
export class Track {
  private readonly stones: Stone[];
  private readonly zeroAt = { x: 0, y: 0, radius: 1 };
  private readonly zero: Stone;
  private readonly layers: Record<'veils' | 'spotlights' | 'glows' | 'rings', Highlights>;
  private arrows: Piece[] = [];

  constructor(
    private readonly scene: BoardScene,
    private readonly layout: CapLayout,
  ) {
    this.layers = {
      veils: new Highlights(scene, 'veil', DEPTH.marks, 0.9),
      spotlights: new Highlights(scene, 'spotlight', DEPTH.marks),
      glows: new Highlights(scene, 'glow', DEPTH.marks + 0.5, 1.38),
      rings: new Highlights(scene, 'dashed-ring', DEPTH.marks + 0.5),
    };
    this.stones = circlesOf(layout).map((place) => new Stone(scene, place));
    this.zero = new Stone(scene, this.zeroAt);
  }

  /** Numbers the circles as one player counts them. */
  number({ route, colour }: Camp, taken: readonly unknown[], dimmed: readonly Spot[] = []): void {
    for (const stone of this.stones) {
      const number = route.findIndex((place) => place === stone.place);
      const alpha = dimmed.includes(circleSpot(number)) ? 0.45 : 1;
      stone.label(number < 0 ? null : number, colour, taken.includes(stone.place), alpha);
    }
  }

  /** In the yard, a count starts from `pad`, under the cap that will leave it, and that is shown to be zero. */
  mark(camp: Camp, { lit = [], dimmed = [], ghost, cursor, arrows }: Marks, pad: Circle): void {
    const spots = capSpots(this.layout, camp);
    const yard = circleSpot(YARD);
    const { veils, spotlights, glows, rings } = this.layers;
    veils.show(dimmed, spots);
    spotlights.show(
      lit.filter((spot) => spots[spot]?.radius === this.layout.radius),
      spots,
    );
    glows.show(lit, spots);
    rings.show([ghost, cursor], { ...spots, [yard]: pad });
    Object.assign(this.zeroAt, pad);
    this.zero.label([ghost, cursor].includes(yard) ? YARD : null, camp.colour, true);
    this.showArrows(arrows ? camp.route.slice(1) : []);
  }

  /** A wave runs along them, the way that caps go. */
  private showArrows(circles: readonly Circle[]): void {
    if (circles.length > 0 && this.arrows.length > 0) return;
    for (const arrow of this.arrows) arrow.destroy();
    this.arrows = range(1, circles.length - 1).map((index) => {
      const [from, to] = [at(circles, index - 1), at(circles, index)];
      const arrow = new Piece(this.scene).setLayer(DEPTH.marks + 3);
      arrow.place({ ...beside(from, 0, 0, 0.48), ...between(from, to, 0.5) });
      arrow.addArt('arrow').setAngle(heading(from, to));
      void arrow.popIn((index * 1500) / circles.length);
      return arrow;
    });
  }
}
