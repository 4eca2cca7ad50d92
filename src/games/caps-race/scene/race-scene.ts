import { beside } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { Cue } from '../../../learning/cues';
import { confetti, puff, sparkle } from '../../../render/effects';
import type { Cap } from '../../caps/scene/cap';
import { CapScene, SHARED_CUES } from '../../caps/scene/cap-scene';
import { sendOff } from '../../caps/scene/moves';
import type { Position } from '../../caps/scene/position';
import { raceBoardOf } from '../board';
import { raceLayout, type RaceLayout } from '../layout';
import type { Race, RaceEvent, RaceState } from '../types';
import { raceSvg } from './ground';

const CUES: Record<RaceEvent['type'], Cue | null> = {
  ...SHARED_CUES,
  skipped: 'again',
  hit: 'bump',
  bounced: 'bump',
  barrier: 'lock',
  leapt: 'magic',
  home: 'home',
};

export class RaceScene extends CapScene<Race> {
  declare protected layout: RaceLayout;

  constructor() {
    super('caps-race');
  }

  setUp({ rules, isLong, rounds }: RaceState): unknown {
    return [rules, isLong, rounds.seats];
  }

  protected layOut(view: RaceState): RaceLayout {
    return raceLayout(view, this.box);
  }

  protected boardSvg(): string {
    return raceSvg(this.layout);
  }

  protected positionOf(view: RaceState): Position {
    const { camps, track } = this.layout;
    const isMover = (seat: Seat) => Number(seat === view.rounds.turn);
    const caps = view.caps
      .flatMap((own, seat) => own.map((number) => ({ seat, place: at(at(camps, seat).route, number) })))
      .sort((a, b) => isMover(a.seat) - isMover(b.seat));
    const barriers = track.filter((circle) => {
      const pile = caps.filter(({ place }) => place === circle);
      return pile.length > 1 && at(pile, 0).seat === at(pile, 1).seat;
    });
    return { caps, barriers, capsEach: at(view.caps, 0).length };
  }

  protected override get dieSides(): number {
    return raceBoardOf(this.picture.view).dieSides;
  }

  /** Caps leave a barrier one at a time. */
  protected moversAmong(pile: Cap[]): Cap[] {
    return pile.slice(-1);
  }

  protected cueOf({ type }: RaceEvent): Cue | null {
    return CUES[type];
  }

  protected async animate(event: RaceEvent): Promise<unknown> {
    if (event.type === 'rolled' || event.type === 'moved' || event.type === 'turn' || event.type === 'over')
      return this.animateShared(event);

    const { caps, camps } = this;
    this.cue(CUES[event.type] ?? 'tap');
    if (event.type === 'skipped') {
      const hers = caps.all.filter(({ seat }) => seat === event.seat);
      const walls = event.reason === 'barrier' ? this.positionOf(this.picture.view).barriers : [];
      await Promise.all([
        camps.die.wobble(),
        ...hers.map((cap) => cap.setMood('worried').wobble()),
        ...walls.flatMap((place) => caps.on(place).map((guard) => guard.seat !== event.seat && guard.bounce(25, 2))),
      ]);
      return hers.map((cap) => cap.setMood('calm'));
    }

    if (event.type === 'hit' || event.type === 'bounced') {
      const loser = event.type === 'hit' ? event.rival : event.seat;
      const place = at(at(this.layout.camps, loser).route, event.from);
      this.cameras.main.shake(140, 0.004 / this.cameras.main.zoom ** 2);
      void puff(this, place, 9);
      await sendOff(this, caps, this.takePosition(), 'worried');
      return at(camps.portraits, loser).pulse();
    }

    const place = at(this.camp.route, event.at);
    const pile = caps.on(place);
    await Promise.all([
      sparkle(this, place),
      at(camps.portraits, event.seat).pulse(0.2, 2),
      ...(event.type === 'barrier' ? pile.map((cap) => cap.setMood('glad').bounce()) : [last(pile).somersault()]),
    ]);
    return pile.map((cap) => cap.setMood('calm'));
  }

  /** The winners' caps come forward to be crowned, the castle lets off fireworks, and everybody else cheers. */
  protected async celebrate(winners: readonly Seat[]): Promise<unknown> {
    const { castle, box } = this.layout;
    const heroes = this.caps.all.filter(({ seat }) => winners.includes(seat));
    const size = Math.min(box.width, box.height);
    const radius = Math.min(size * 0.13, box.width / (heroes.length * 1.9));
    const sky = { x: box.width / 2, y: box.height * 0.4, radius: size * 0.11 };
    const fireworks = [-2.4, 2.2, -0.8, 1].map(async (across, index) => {
      await this.wait(500 + index * 330);
      this.cue('pop');
      await sparkle(this, beside(sky, across, (index % 2) - 1.6, 0.8), 16);
    });
    return Promise.all([
      ...fireworks,
      confetti(this, { ...castle, radius: size * 0.1 }),
      ...this.camps.portraits.map((portrait) => portrait.bounce(14, 4)),
      ...this.caps.all.map(async (cap, index) => {
        const rank = heroes.indexOf(cap);
        cap.setMood('glad');
        if (rank < 0) return cap.bounce(30, 4, (index % 4) * 90);
        const x = box.width / 2 + (rank - (heroes.length - 1) / 2) * radius * 1.8;
        await cap.setLayer(4500).hopTo({ x, y: box.height / 2 + radius, radius }, radius * 1.5, 520);
        const crown = cap.addArt('crown', 0, -50, 44);
        this.onRest(crown, () => crown.destroy());
        await cap.bounce(30, 1, rank * 110);
        await cap.somersault();
        await cap.bounce(30);
      }),
    ]);
  }
}
