import type { Point, Spots } from '../../../core/geometry';
import type { Spot } from '../../../learning/display';
import type { Drawings } from '../../../render/atlas';
import type { Piece } from '../../../render/piece';
import type { EnchantressesEvent } from '../types';

/** The scene shows one of two tables: the one where potions are brewed, and the one where they are scored. */
export interface Table {
  drawings(): Drawings[];
  create(): void;
  sync(): void;
  animate(event: EnchantressesEvent): Promise<unknown>;
  spots(): Spots;
  toys(): Piece[];
  pieceOn?(spot: Spot): Piece | undefined;
  spotAt?(point: Point): Spot | undefined;
  carried?(): Piece | undefined;
}
