import { beside, distance, type Point, type Spots } from '../../../core/geometry';
import { at, last, range } from '../../../core/lists';
import type { GameTypes } from '../../../core/rules';
import type { Cue } from '../../../learning/cues';
import type { Spot } from '../../../learning/display';
import type { Drawings } from '../../../render/atlas';
import { BoardScene } from '../../../render/board-scene';
import type { Piece } from '../../../render/piece';
import { capSpots, hopsOf, placeOfSpot, stretchFrom, type Camp, type CapLayout, type Place } from '../layout';
import { DIE_SPOT } from '../spots';
import type { CapEvent, CapState, Moved } from '../turn';
import { Camps } from './camps';
import type { Cap } from './cap';
import { Caps } from './caps';
import { capDrawings } from './drawings';
import { closestZoomOn, markedCircles, withRoom } from './focus';
import { Ground } from './ground';
import { hopAlong } from './moves';
import type { Position } from './position';
import { padsOf } from './stands';
import { Track } from './track';
import { Walk } from './walk';

export const SHARED_CUES: Record<CapEvent['type'], Cue | null> = {
  rolled: 'roll',
  moved: 'hop',
  turn: null,
  over: 'cheer',
};

/** How long a cap that was dragged to its circle waits there for the move. */
const DROP_MS = 350;

/** What the Race and the Chase share: a track of circles, yards, a die, and caps that hop. */
export abstract class CapScene<G extends GameTypes & { view: CapState }> extends BoardScene<G> {
  protected layout!: CapLayout;
  protected caps!: Caps;
  protected camps!: Camps;
  private ground!: Ground;
  private track!: Track;
  private walk!: Walk;
  /** Tells a new thing to wait for from the same one shown again. */
  private moment = '';

  protected abstract layOut(view: G['view']): CapLayout;
  protected abstract boardSvg(): string;
  protected abstract positionOf(view: G['view']): Position;
  /** Those of the caps on a place that would move together. */
  protected abstract moversAmong(pile: Cap[], place: Place): Cap[];
  protected abstract celebrate(winners: readonly number[]): Promise<unknown>;

  protected get camp(): Camp {
    return at(this.layout.camps, this.picture.view.rounds.turn);
  }

  init(): void {
    this.layout = this.layOut(this.picture.view);
    this.closestZoom = closestZoomOn(this.layout);
  }

  override preload(): void {
    super.preload();
    this.ground = new Ground(this, this.boardSvg(), this.closestZoom);
  }

  protected drawings(): Drawings[] {
    return capDrawings(this.layout, this.positionOf(this.picture.view).capsEach);
  }

  protected createPieces(): void {
    this.ground.create();
    this.camps = new Camps(this, this.layout);
    this.track = new Track(this, this.layout);
    this.caps = new Caps(this, this.layout, this.positionOf(this.picture.view));
    this.walk = new Walk(this, this.layout);
    this.moment = '';
  }

  override update(): void {
    this.ground.update();
  }

  protected spots(): Spots {
    return capSpots(this.layout, this.camp);
  }

  protected sync(): void {
    const { camp, caps, walk } = this;
    const { view, marks } = this.picture;
    const position = this.positionOf(view);
    if (caps.assign(position).length > 0 || view.roll === null) walk.end();
    walk.follow(camp, view.rounds.turn, marks, (place) => this.moversOn(place));
    walk.raise();
    caps.settle(walk.isAway ? walk.caps : []);
    void this.camps.show(view);
    this.camps.die.setFace(view.roll, walk.hopsMade(camp));

    const marked = [marks.ghost, marks.cursor].map((spot) => placeOfSpot(camp, spot));
    const pad = at(padsOf(camp.yard, position.capsEach), Math.max(0, caps.on(camp.yard).length - 1));
    this.track.number(camp, [...position.caps.map(({ place }) => place), ...marked, walk.place], marks.dimmed);
    this.track.mark(camp, marks, beside(pad, 0, 0, 1.3));
    // With nothing marked in the middle of a turn, the camera stays where it is.
    const circles = markedCircles(this.layout, camp, marks);
    if (view.roll === null || circles.length > 0 || marks.aid) this.lookAt(circles);
    this.invite();
  }

  /** Lets what must be touched show itself, once for each thing that is waited for. */
  private invite(): void {
    const { view, marks } = this.picture;
    const moment = JSON.stringify([view.rounds.turnsPlayed, view.roll, marks.lit]);
    if (moment === this.moment || view.outcome) return;
    this.moment = moment;
    for (const spot of marks.lit ?? []) if (spot !== DIE_SPOT) void this.pieceOn(spot)?.bounce(22, 2, 200);
    if (view.roll !== null) return;
    void this.camps.die.beckon();
    this.camps.shine();
    this.caps.all.forEach((cap, index) => void cap.lookAt(this.camp.die).blink(500 + ((index * 370) % 1400)));
  }

  private moversOn(place: Place): Cap[] {
    const pile = this.caps.on(place);
    return pile.length > 0 && last(pile).seat === this.picture.view.rounds.turn ? this.moversAmong(pile, place) : [];
  }

  override pieceOn(spot: Spot): Piece | undefined {
    if (spot === DIE_SPOT) return this.camps.die;
    const place = this.walk.caps.length === 0 ? placeOfSpot(this.camp, spot) : undefined;
    return place && this.moversOn(place).pop();
  }

  override carried(): Piece | undefined {
    return this.walk.caps.slice(-1)[0];
  }

  override stepTowards(point: Point): Spot | undefined {
    return this.walk.stepTowards(this.camp, point);
  }

  /** A cap that she has dragged to the right circle stays there, unless a question comes first. */
  override dropped(spot: Spot, point: Point): void {
    const { roll } = this.picture.view;
    const from = placeOfSpot(this.camp, spot);
    const to = from && roll !== null ? last(stretchFrom(this.camp, from, roll)) : undefined;
    if (!from || !to || distance(point, to) > to.radius * 1.6 || !this.hasMotion) return;
    this.walk.hold(this.moversOn(from), to);
    void this.wait(DROP_MS).then(() => {
      if (this.isAnimating || this.picture.marks.ghost) return;
      this.walk.end();
      this.sync();
    });
  }

  toys(): Piece[] {
    return [...this.caps.all, ...this.camps.portraits, this.camps.die];
  }

  /** Takes up the new position, and returns the caps that have to move to it. The rest shuffle up by themselves. */
  protected takePosition(): Cap[] {
    const moved = this.caps.assign(this.positionOf(this.picture.view));
    this.caps.settle(moved);
    return moved;
  }

  protected async animateShared(event: CapEvent): Promise<unknown> {
    const { view } = this.picture;
    switch (event.type) {
      case 'rolled':
        return this.camps.die.tumble(event.roll, range(1, this.dieSides));
      case 'moved':
        return this.move(event);
      case 'turn':
        this.lookAt([]);
        this.track.number(
          this.camp,
          this.caps.all.map(({ spot }) => spot),
        );
        await this.camps.show(view);
        return void at(this.camps.portraits, event.seat).bounce(14);
      case 'over':
        this.sync();
        this.track.number(this.camp, []);
        this.cue('cheer');
        return this.celebrate(event.winners);
    }
  }

  protected get dieSides(): number {
    return 6;
  }

  /** With each hop, one pip of the die goes out. A cap that she has walked there herself only lands. */
  private async move({ from, to, roll }: Moved): Promise<void> {
    const { camp, caps, walk } = this;
    const whole = hopsOf(from, to, camp.route.length - 1).map((number) => at(camp.route, number));
    const path = walk.isAway && walk.place === last(whole) ? whole.slice(-1) : whole;
    walk.end();
    walk.follow(camp, -1, {}, () => []);
    this.track.mark(camp, {}, camp.yard);
    const movers = this.takePosition();
    if (movers.length === 0) return;
    const standing = caps.all.filter((cap) => !movers.includes(cap)).map(({ spot }) => spot);
    this.lookAt(withRoom(this.layout, [at(camp.route, from), ...whole]));
    this.track.number(camp, standing);
    await hopAlong(this, caps, movers, path, (index) => {
      this.camps.die.setFace(roll, whole.length - path.length + index + 1);
      this.track.number(camp, [...standing, at(path, index)]);
    });
  }
}
