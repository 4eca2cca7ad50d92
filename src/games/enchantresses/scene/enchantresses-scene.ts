import type { Point, Spots } from '../../../core/geometry';
import type { Cue } from '../../../learning/cues';
import type { Spot } from '../../../learning/display';
import type { Drawings } from '../../../render/atlas';
import { BoardScene } from '../../../render/board-scene';
import type { Picture } from '../../../render/contract';
import type { Piece } from '../../../render/piece';
import type { Enchantresses, EnchantressesEvent, EnchantressesView } from '../types';
import { BrewingTable } from './brewing-table';
import { echoOf, isSameMoment, NO_ECHO } from './echo';
import { ScoringTable } from './scoring-table';
import type { Table } from './table';

const CUES: Record<EnchantressesEvent['type'], Cue> = {
  turn: 'hop',
  rolled: 'roll',
  aimed: 'tap',
  held: 'hop',
  dropped: 'drop',
  called: 'call',
  caught: 'bump',
  'false-alarm': 'right',
  gave: 'swap',
  partnered: 'tap',
  offered: 'hop',
  swapped: 'swap',
  ready: 'magic',
  hair: 'magic',
  opened: 'magic',
  scored: 'home',
  over: 'cheer',
};

export class EnchantressesScene extends BoardScene<Enchantresses> {
  echo = NO_ECHO;
  private table!: Table;

  constructor() {
    super('enchantresses');
  }

  setUp({ rounds, scoring, openHands, opened }: EnchantressesView): unknown {
    return [rounds.seats, scoring, openHands, opened.length > 0];
  }

  init(): void {
    this.table = this.picture.view.opened.length > 0 ? new ScoringTable(this) : new BrewingTable(this);
  }

  override show(picture: Picture<Enchantresses>): void {
    if (!isSameMoment(this.picture.view, picture.view)) this.echo = NO_ECHO;
    super.show(picture);
  }

  override play(event: EnchantressesEvent, after: Picture<Enchantresses>): Promise<void> {
    if (this.isAnimating) this.show(this.picture);
    this.echo = echoOf(event, this.echo, after.view.rounds.seats);
    return super.play(event, after);
  }

  protected drawings(): Drawings[] {
    return this.table.drawings();
  }

  protected createPieces(): void {
    this.table.create();
  }

  protected sync(): void {
    this.table.sync();
  }

  protected animate(event: EnchantressesEvent): Promise<unknown> {
    return this.table.animate(event);
  }

  cueOf({ type }: EnchantressesEvent): Cue {
    return CUES[type];
  }

  protected spots(): Spots {
    return this.table.spots();
  }

  toys(): Piece[] {
    return this.table.toys();
  }

  override pieceOn(spot: Spot): Piece | undefined {
    return this.table.pieceOn?.(spot);
  }

  override spotAt(point: Point): Spot | undefined {
    return this.table.spotAt?.(point);
  }

  override carried(): Piece | undefined {
    return this.table.carried?.();
  }
}
