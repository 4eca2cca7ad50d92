import { SHADES } from '../../../art/palette';
import { beside, type Circle } from '../../../core/geometry';
import type { Colour } from '../../../core/seats';
import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { Numeral } from '../../../render/numeral';
import type { Place } from '../layout';
import { DEPTH } from './drawings';

/** What changes on a circle of the track as the turn passes: its number, which each player counts from her own start. */
export class Stone {
  private readonly numeral: Numeral;
  private readonly symbol: Art | undefined;
  private plaque: Art | undefined;

  constructor(
    private readonly scene: BoardScene,
    readonly place: Circle & Partial<Place>,
  ) {
    this.symbol = place.colour ? scene.addArt(`symbol:${place.colour}`, place).setDepth(DEPTH.marks + 1) : undefined;
    this.numeral = scene.add
      .existing(new Numeral(scene))
      .setDepth(DEPTH.numbers + 1)
      .setVisible(false);
  }

  /** Under a cap, the number moves to a label at the front. A coloured circle wears its symbol on its rim, or else in its middle. */
  label(number: number | null, colour: Colour, hasCap: boolean, alpha = 1): void {
    const { place, scene } = this;
    const isTaken = hasCap && !place.perch;
    this.symbol?.cover(number === null ? beside(place, 0, 0, 0.45) : beside(place, -0.56, -0.62, 0.33));
    // A lane's circles touch the track's, and on a small board their symbols would cover its numbers.
    this.symbol?.setVisible(number === null || place.radius > 16 || !place.id?.startsWith('lane'));
    this.plaque?.setVisible(false);
    if (number === null) return void this.numeral.setVisible(false);

    // On a crowded board the number takes more of its circle, to stay readable.
    const isSmall = place.radius < 20;
    const front = beside(place, 0, 0.7, isSmall ? 0.8 : 0.63);
    const size = place.perch ? (number > 9 ? 0.7 : 0.85) : isSmall ? 0.59 : place.colour && number > 9 ? 0.44 : 0.52;
    const circle = isTaken ? beside(front, 0, 0, 0.6) : beside(place, 0, 0, size);
    this.numeral.write(number, circle, SHADES[colour].dark).setAlpha(alpha);
    if (!isTaken) return;
    this.plaque ??= scene.addArt(`plaque:${colour}`, front).setDepth(DEPTH.numbers);
    this.plaque.draw(`plaque:${colour}`).cover(front).setVisible(true);
  }
}
