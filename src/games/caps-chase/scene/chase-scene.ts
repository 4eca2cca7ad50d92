import { beside } from '../../../core/geometry';
import { at, range, repeat } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { Cue } from '../../../learning/cues';
import { confetti, puff, sparkle } from '../../../render/effects';
import { Piece } from '../../../render/piece';
import { slideOf, type CapLayout, type Place } from '../../caps/layout';
import { boardSvg } from '../../caps/scene/board-art';
import type { Cap } from '../../caps/scene/cap';
import { CapScene, SHARED_CUES } from '../../caps/scene/cap-scene';
import { sendOff, slideAlong } from '../../caps/scene/moves';
import type { Position } from '../../caps/scene/position';
import { standOn } from '../../caps/scene/stands';
import { CHASE_BOARDS } from '../board';
import { chaseLayout } from '../layout';
import type { Chase, ChaseEvent, ChaseState } from '../types';
import { chaseGround, chaseRoad } from './ground';

const CUES = {
  ...SHARED_CUES,
  slid: 'swap',
  covered: 'bump',
  rescued: 'free',
  freed: 'free',
  locked: 'lock',
  'passed-over': 'again',
} as const;

export class ChaseScene extends CapScene<Chase> {
  constructor() {
    super('caps-chase');
  }

  setUp(view: ChaseState): unknown {
    return [view.rules, view.isLong, view.rounds.seats];
  }

  protected layOut(view: ChaseState): CapLayout {
    return chaseLayout(view, this.box);
  }

  protected boardSvg(): string {
    return boardSvg(this.layout, chaseRoad(this.layout), chaseGround(this.layout));
  }

  protected positionOf(view: ChaseState): Position {
    const { camps, track } = this.layout;
    const on = (place: Place | null, seats: readonly Seat[]) => (place ? seats.map((seat) => ({ seat, place })) : []);
    const caps = [
      ...camps.flatMap(({ yard, house }, seat) => [
        ...on(yard, repeat(seat, at(view.yards, seat))),
        ...on(house, at(view.houses, seat)),
      ]),
      ...view.stacks.flatMap(({ index, top, under }) => on(at(track, index), [top, ...under].reverse())),
    ];
    return { caps, capsEach: CHASE_BOARDS[view.rules].caps, barriers: [] };
  }

  /** A stack travels whole. */
  protected moversAmong(pile: Cap[], place: Place): Cap[] {
    return place.kind === 'yard' ? pile.slice(-1) : pile;
  }

  protected cueOf({ type }: ChaseEvent): Cue | null {
    return CUES[type];
  }

  protected async animate(event: ChaseEvent): Promise<unknown> {
    const { track } = this.layout;
    switch (event.type) {
      case 'slid':
        this.cue(CUES.slid);
        return slideAlong(this.caps, this.takePosition(), slideOf(track, event.from, event.to));
      case 'covered':
        return this.cover(at(track, event.index), event.caps.length);
      case 'rescued':
      case 'freed':
        this.cue(CUES[event.type]);
        await sendOff(this, this.caps, this.takePosition(), 'glad');
        return at(this.camps.portraits, at(event.caps, 0)).pulse();
      case 'locked':
        return Promise.all([sendOff(this, this.caps, this.takePosition(), 'worried'), this.snapLock()]);
      case 'passed-over':
        return this.doze(event.seat);
      default:
        return this.animateShared(event);
    }
  }

  /** The newcomer rises to show whom it has caught, and comes down over them. */
  private async cover(place: Place, count: number): Promise<void> {
    const pile = this.caps.on(place);
    const [caught, catchers] = [pile.slice(0, count), pile.slice(count)];
    for (const cap of caught) void cap.setMood('worried').wobble(10);
    await Promise.all(catchers.map((cap) => cap.setMood('glad').hopTo(cap.home, place.radius * 2, 460)));
    this.cue(CUES.covered);
    for (const cap of caught) void cap.squash(0.3);
    await Promise.all([puff(this, beside(place, 0, 0.4, 1), 9), sparkle(this, place)]);
    for (const cap of pile) cap.setMood('calm');
  }

  private async snapLock(): Promise<void> {
    const { house } = this.camp;
    if (!house) return;
    await this.wait(850);
    this.cue(CUES.locked);
    const padlock = this.passing(new Piece(this).place(beside(house, 0, -0.3, 0.5)));
    padlock.addArt('padlock');
    await padlock.popIn();
    await padlock.wobble();
    padlock.destroy();
  }

  private async doze(seat: Seat): Promise<void> {
    const { yard } = at(this.layout.camps, seat);
    this.cue(CUES['passed-over']);
    const moon = this.passing(this.addArt('moon', yard, 0.45).setAlpha(0));
    const { x, y } = beside(yard, 0.55, -0.7, 1);
    await Promise.all([
      this.tween({ targets: moon, x, y, alpha: 1, duration: 700, ease: 'Quad.easeOut', completeDelay: 300 }),
      at(this.camps.portraits, seat).flourish({ angle: -22, duration: 400, hold: 200, yoyo: true }),
    ]);
    moon.destroy();
  }

  /** The houses open, and catchers and caught dance a round together, with the winners in the middle. */
  protected async celebrate(winners: readonly Seat[]): Promise<unknown> {
    const { track, box } = this.layout;
    const { all } = this.caps;
    const middle = { x: box.width / 2, y: box.height / 2, radius: Math.min(box.width, box.height) * 0.11 };
    const dancing = all.map(async (cap, index) => {
      const first = Math.floor((index * track.length) / all.length);
      cap.setMood('glad').setCovered(false).setLayer(4500);
      for (const step of range(0, 5)) {
        const place = at(track, (first + step) % track.length);
        await cap.hopTo(standOn(place), place.radius, step === 0 ? 560 : 300);
      }
    });
    const bowing = winners.map(async (seat, index) => {
      const portrait = at(this.camps.portraits, seat);
      const place = beside(middle, (index - (winners.length - 1) / 2) * 2.1, 0, 1);
      await portrait.setLayer(4400).flyTo(place, { duration: 500, ease: 'Back.easeOut' });
      await portrait.bounce(18, 4);
    });
    return Promise.all([...dancing, ...bowing, confetti(this, middle)]);
  }
}
