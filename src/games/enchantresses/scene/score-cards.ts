import { PAINT } from '../../../art/palette';
import { beside } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { Art } from '../../../render/art';
import { Numeral } from '../../../render/numeral';
import { Portrait } from '../../../render/portrait';
import { inset } from '../areas';
import type { SeatCard } from '../scoring-layout';
import { seatSpot } from '../spots';
import type { EnchantressesScene } from './enchantresses-scene';
import { GOWNS } from './gown-art';
import { drawTray, GILDED } from './tray';

/** The row over the scoring table: each player's portrait, her cauldron once it is known, and her score. */
export class ScoreCards {
  readonly portraits: Portrait[];
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly pots: Art[];
  private readonly scores: Numeral[];

  constructor(
    private readonly scene: EnchantressesScene,
    private readonly cards: readonly SeatCard[],
  ) {
    this.pen = scene.add.graphics().setDepth(1);
    this.portraits = cards.map(({ portrait }, seat) =>
      new Portrait(scene, seat, `frame:${seat}`, portrait.radius * 4)
        .setLayer(10)
        .place(beside(portrait, 0.08, 0, 0.9)),
    );
    this.pots = cards.map(({ score }) => scene.addArt('secret-pot', score).setDepth(11));
    this.scores = cards.map(() => scene.add.existing(new Numeral(scene)).setDepth(11));
  }

  show(starring: readonly Seat[]): void {
    const { view, marks } = this.scene.picture;
    this.pen.clear();
    this.cards.forEach(({ card, portrait, score }, seat) => {
      const { dress } = at(GOWNS, seat);
      const known = view.opened.find((potion) => potion.seat === seat);
      const points = known?.score ?? null;
      const plain = { inside: known ? PAINT.cream : PAINT.lilac, rim: dress.main, edge: dress.dark };
      const alpha = marks.dimmed?.includes(seatSpot(seat)) ? 0.32 : 1;
      drawTray(this.pen, inset(card, card.height * 0.04), starring.includes(seat) ? GILDED : plain, card.height * 0.07);
      at(this.portraits, seat)
        .setCrowned(view.phase.kind === 'over' && starring.includes(seat))
        .setAlpha(alpha);
      // The cauldron has the card to itself until the score comes, and then steps onto the portrait's frame.
      at(this.pots, seat)
        .draw(known ? `cauldron:${known.colour}` : 'secret-pot')
        .cover(points === null ? beside(score, 0, 0, 0.8) : beside(portrait, -0.45, 0.72, 0.42));
      at(this.scores, seat)
        .write(points ?? 0, score)
        .setVisible(points !== null)
        .setAlpha(alpha);
    });
  }
}
