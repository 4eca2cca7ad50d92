import { PAINT } from '../../../art/palette';
import { beside, type Circle } from '../../../core/geometry';
import { at, repeat, unique } from '../../../core/lists';
import type { Art } from '../../../render/art';
import type { BoardScene } from '../../../render/board-scene';
import { Numeral } from '../../../render/numeral';
import { pairUp } from '../../../render/pair-up';
import { Highlights } from '../../../render/highlights';
import type { CapLayout, Place } from '../layout';
import { Cap } from './cap';
import { DEPTH } from './drawings';
import type { Position } from './position';
import { standOf } from './stands';

/** From this height, brims are too thin to count at a glance. */
const TALLIED = 4;

/** Every cap of a match, with the fences and tallies that go with their piles. */
export class Caps {
  /** Of two on one place, the later is on top. */
  all: Cap[];
  private readonly fences: Highlights;
  private readonly tallies: { disc: Art; count: Numeral }[] = [];

  constructor(
    private readonly scene: BoardScene,
    { camps }: CapLayout,
    private position: Position,
  ) {
    this.all = camps.flatMap(({ colour }, seat) =>
      repeat(0, position.capsEach).map(() => new Cap(scene, seat, colour)),
    );
    this.fences = new Highlights(scene, 'fence', DEPTH.caps - 1, 1.35);
  }

  /** From the bottom up. */
  on(place: Place): Cap[] {
    return this.all.filter((cap) => cap.spot === place);
  }

  standOf(cap: Cap): Circle {
    return cap.spot ? standOf(this.position, cap.spot, this.on(cap.spot).indexOf(cap)) : cap.home;
  }

  /** Gives each cap its place in a position, and returns those whose place is new. None moves yet. */
  assign(position: Position): Cap[] {
    const paired = pairUp(
      this.all,
      position.caps,
      (cap, { seat, place }) => cap.seat === seat && cap.spot === place,
      (cap, { seat }) => cap.seat === seat,
    );
    const unused = this.all.filter((cap) => !paired.includes(cap));
    const moved: Cap[] = [];
    this.position = position;
    this.all = paired.flatMap((cap, index) => {
      if (!cap) return [];
      const { place } = at(position.caps, index);
      if (cap.spot !== place) moved.push(cap);
      cap.spot = place;
      // Nearer piles lie over further ones.
      return cap.setLayer(DEPTH.caps + (place.y / this.scene.box.height) * 800 + index / 100).setVisible(true);
    });
    // A prepared position may leave caps out.
    for (const cap of unused) this.all.push(Object.assign(cap.setVisible(false), { spot: null }));
    return moved;
  }

  /** Sends every cap, but for those that are otherwise busy, to its stand. */
  settle(busy: readonly Cap[] = []): void {
    for (const cap of this.all) {
      const { spot } = cap;
      const isInTower =
        spot !== null && !['yard', 'house'].includes(spot.kind) && !this.position.barriers.includes(spot);
      cap.setCovered(isInTower && this.on(spot).pop() !== cap);
      if (!busy.includes(cap)) void cap.goTo(this.standOf(cap));
    }
    const still = unique(this.all.flatMap((cap) => cap.spot ?? [])).filter((place) =>
      busy.every(({ spot }) => spot !== place),
    );
    const fenced = this.position.barriers.filter((place) => still.includes(place));
    const fences = Object.fromEntries(fenced.map((place) => [place.id, beside(place.perch ?? place, 0, -0.83, 1)]));
    this.fences.show(Object.keys(fences), fences);
    this.showTallies(still.filter((place) => !fenced.includes(place)));
  }

  private showTallies(places: readonly Place[]): void {
    const wanted = places.flatMap((place) => {
      const { length } = this.on(place);
      if (place.kind === 'house') return { count: length, circle: beside(place, 0.62, -0.55, 0.28) };
      return place.kind === 'yard' || length < TALLIED
        ? []
        : { count: length - 1, circle: beside(place, 0.68, -0.62, 0.4) };
    });
    for (const { disc, count } of this.tallies) [disc, count].forEach((part) => part.setVisible(false));
    wanted.forEach(({ count, circle }, index) => {
      const tally = (this.tallies[index] ??= {
        disc: this.scene.addArt('tally', circle).setDepth(DEPTH.numbers),
        count: this.scene.add.existing(new Numeral(this.scene)).setDepth(DEPTH.numbers),
      });
      tally.disc.cover(circle).setVisible(true);
      tally.count.write(count, beside(circle, 0, 0, 0.7), PAINT.white);
    });
  }
}
