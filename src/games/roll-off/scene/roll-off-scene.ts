import { PAINT } from '../../../art/palette';
import { ring, svg } from '../../../art/svg';
import type { Spots } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Cue } from '../../../learning/cues';
import type { Spot } from '../../../learning/display';
import type { Drawings } from '../../../render/atlas';
import { BoardScene } from '../../../render/board-scene';
import { PIP_DIE_ART, type Die } from '../../../render/die';
import { sparkle } from '../../../render/effects';
import { Highlights } from '../../../render/highlights';
import type { Piece } from '../../../render/piece';
import { portraitFrameSvg } from '../../../render/portrait';
import { cardsOf, rollOffSpots, type Card } from '../layout';
import type { RollOff, RollOffEvent, RollOffState } from '../rules';
import { DIE_SPOT } from '../spots';
import { FRAME, ScoreCard } from './score-card';

const CUES = { rolled: 'roll', summed: 'magic', tied: 'again', turn: null, over: 'cheer' } as const;

export class RollOffScene extends BoardScene<RollOff> {
  private cards: ScoreCard[] = [];
  private glows!: Highlights;

  constructor() {
    super('roll-off');
  }

  setUp({ rounds }: RollOffState): unknown {
    return rounds.seats;
  }

  private get layout(): Card[] {
    return cardsOf(this.picture.view, this.box);
  }

  protected drawings(): Drawings[] {
    const medal = svg(ring(50, 50, 45, PAINT.gold, '#946200', 7));
    return [[at(this.layout, 0).portrait.radius * 2, { ...PIP_DIE_ART, frame: portraitFrameSvg(FRAME), medal }]];
  }

  protected createPieces(): void {
    this.cards = this.layout.map((card, seat) => new ScoreCard(this, seat, card));
    this.glows = new Highlights(this, 'glow', 3, 1.5);
  }

  protected spots(): Spots {
    return rollOffSpots(this.picture.view, this.box);
  }

  protected sync(): void {
    const { view, marks } = this.picture;
    this.layout.forEach((card, seat) => at(this.cards, seat).show(view, card));
    this.glows.show(marks.lit ?? [], this.spots());
    if (!this.isAnimating) void this.pieceOn(DIE_SPOT)?.beckon();
  }

  override pieceOn(spot: Spot): Die | undefined {
    const { rounds, rolls } = this.picture.view;
    return spot === DIE_SPOT ? at(this.cards, rounds.turn).dice[at(rolls, rounds.turn).length] : undefined;
  }

  toys(): Piece[] {
    return this.cards.flatMap(({ portrait, dice }) => [portrait, ...dice]);
  }

  protected cueOf({ type }: RollOffEvent): Cue | null {
    return CUES[type];
  }

  protected async animate(event: RollOffEvent): Promise<unknown> {
    const { rolls, sums } = this.picture.view;
    if (event.type === 'rolled')
      return at(this.cards, event.seat).dice[at(rolls, event.seat).length - 1]?.tumble(event.roll);

    this.sync();
    if (event.type === 'turn') return at(this.cards, event.seat).portrait.bounce(14);
    this.cue(CUES[event.type]);
    if (event.type === 'summed') return sparkle(this, at(this.layout, event.seat).sum);
    if (event.type === 'tied')
      return Promise.all(
        this.cards.flatMap(({ portrait }, seat) => (sums[seat] === sums[event.seat] ? portrait.wobble() : [])),
      );
    const { portrait } = at(this.cards, at(event.winners, 0));
    await this.wait(500);
    return Promise.all([sparkle(this, portrait.home, 16), portrait.bounce(20, 2)]);
  }
}
