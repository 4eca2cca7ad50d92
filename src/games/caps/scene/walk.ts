import { nearest, type Point } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import type { Marks, Spot } from '../../../learning/display';
import type { BoardScene } from '../../../render/board-scene';
import { placeOfSpot, stretchFrom, type Camp, type CapLayout, type Place } from '../layout';
import { circleSpot } from '../spots';
import { Cap } from './cap';
import { DEPTH } from './drawings';
import { AHEAD } from './focus';
import { standOn } from './stands';

/** A move that is being counted out. The rules still have the cap where it started, but on the board it goes with the count. */
export class Walk {
  /** The caps that have left their stand, from the bottom up. */
  caps: readonly Cap[] = [];
  /** Where they have got to. */
  place: Place | undefined;
  private readonly ghosts: Cap[];

  constructor(
    private readonly scene: BoardScene,
    { camps }: CapLayout,
  ) {
    this.ghosts = camps.map(({ colour }, seat) => new Cap(scene, seat, colour).setAlpha(0.45).setVisible(false));
  }

  /** `moversOn` gives the caps that would leave a place. Where none would, a see-through cap stands in. */
  follow(camp: Camp, seat: number, marks: Marks, moversOn: (place: Place) => Cap[]): void {
    const [start, cursor] = [placeOfSpot(camp, marks.ghost), placeOfSpot(camp, marks.cursor)];
    // Between the last question and the move nothing is marked, and the cap must not run back meanwhile.
    if (!start && !cursor && Object.keys(marks).length > 0) this.end();
    if (start) this.caps = moversOn(start);
    else if (cursor && this.caps.length === 0 && cursor.kind === 'yard') this.caps = moversOn(cursor);
    if (cursor ?? start) this.goTo(cursor ?? start);

    const standIn = this.caps.length === 0 ? (cursor ?? start) : this.isAway ? start : undefined;
    this.ghosts.forEach((ghost, index) => {
      const isShown = index === seat && standIn !== undefined && standIn.kind !== 'yard';
      if (isShown && !ghost.visible) ghost.place(standOn(standIn));
      else if (isShown) void ghost.goTo(standOn(standIn), { arc: standIn.radius });
      ghost.setVisible(isShown).setLayer(DEPTH.numbers - 2);
    });
  }

  get isAway(): boolean {
    return this.caps.length > 0 && this.place !== last(this.caps).spot;
  }

  hopsMade(camp: Camp): number {
    const start = this.caps[0]?.spot;
    return start && this.place ? Math.max(0, stretchFrom(camp, start, camp.route.length - 2).indexOf(this.place)) : 0;
  }

  /** The next circle, if a finger has gone that far or further. */
  stepTowards(camp: Camp, point: Point): Spot | undefined {
    const ahead = this.place ? stretchFrom(camp, this.place, AHEAD) : [];
    const reached = nearest(point, ahead, (place) => place, (ahead[1]?.radius ?? 0) * 3);
    return reached && reached !== ahead[0] ? circleSpot(camp.route.indexOf(at(ahead, 1))) : undefined;
  }

  /** Leaves caps on a place that a finger has taken them to. */
  hold(caps: readonly Cap[], place: Place): void {
    this.caps = caps;
    this.goTo(place);
  }

  end(): void {
    this.caps = [];
    this.place = undefined;
  }

  private goTo(place: Place | undefined): void {
    if (!place || place === this.place) return;
    this.place = place;
    if (!this.isAway) return;
    this.scene.cue('hop');
    this.caps.forEach((cap, level) => void cap.hopTo(standOn(place, level, this.caps.length), place.radius));
  }

  /** Over any cap that stands there. */
  raise(): void {
    if (this.isAway) this.caps.forEach((cap, level) => cap.setLayer(DEPTH.numbers - 1 + level / 100));
  }
}
