import { beside, type Area } from '../../../core/geometry';
import { allSeats, COLOURS, type Seat } from '../../../core/seats';
import type { BoardScene } from '../../../render/board-scene';
import { bubbles, confetti } from '../../../render/effects';
import { Piece } from '../../../render/piece';
import { circleIn } from '../areas';
import type { Enchantress } from './enchantress';
import { Prince } from './prince';

/** The prince comes to the winners. When nobody wins, he comes to see them all. */
export class Finale {
  readonly prince: Prince;
  private readonly sun: Piece;

  constructor(
    private readonly scene: BoardScene,
    private readonly area: Area,
    private readonly enchantresses: readonly Enchantress[],
  ) {
    this.sun = new Piece(scene).place(beside(circleIn(area), 0, 0, 1.1));
    this.sun.addArt('sunburst');
    this.prince = new Prince(scene, this.sun.home).setLayer(10);
  }

  /** `winners` is null until the match is over. */
  show(winners: readonly Seat[] | null): void {
    const { area, enchantresses } = this;
    for (const piece of [this.sun, this.prince]) piece.setVisible(winners !== null);
    if (!winners) return;
    const guests = winners.length > 0 ? winners : allSeats(enchantresses.length);
    const rows = guests.length > 2 && area.height > area.width * 0.6 ? 2 : 1;
    const columns = rows === 2 ? guests.length : guests.length + 1;
    const middle = { ...circleIn(area), radius: Math.min(area.width / columns, (area.height * 0.86) / rows) / 2 };
    void this.prince.goTo(rows === 2 ? beside(middle, 0, -0.8, 1.35) : beside(middle, 1 - columns, 0, 1));
    enchantresses.forEach((enchantress, seat) => {
      const index = guests.indexOf(seat);
      enchantress.setPose('glad').setVisible(index >= 0);
      void enchantress.goTo(beside(middle, 2 * (index + columns - guests.length) + 1 - columns, rows - 1, 1));
    });
  }

  async celebrate(winners: readonly Seat[]): Promise<unknown> {
    const { scene, prince, sun } = this;
    const { home } = prince;
    void sun.flourish({ angle: 48, duration: 2300 });
    await prince.place({ ...home, x: -home.radius }).gallopTo(home);
    scene.cue('neigh');
    return Promise.all([
      prince.flourish({ angle: -14, duration: 240, hold: 200, yoyo: true, repeat: 1, ease: 'Sine.easeOut' }),
      winners.length > 0 ? confetti(scene, beside(sun.home, 0, 0.2, 0.22)) : bubbles(scene, sun.home, COLOURS, 24),
      ...this.enchantresses.map((enchantress, seat) => enchantress.bounce(10, 4, seat * 80)),
    ]);
  }
}
