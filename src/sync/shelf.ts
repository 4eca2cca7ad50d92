import type { Entry } from '../progress/room';

/** One of the two places where a device keeps what it syncs. Each has its own cursor, so no answer waits for a recording. */
export interface Shelf {
  readonly name: 'records' | 'voice';
  holds(key: string): boolean;
  /** Rises with each change that was too large to mark record by record. */
  bulkChanges(): number;
  /** Makes all of its records readable, and rejects when some cannot be. */
  keys(): Promise<string[]>;
  text(key: string): Promise<string | null>;
  /** Rejects when they could not be stored. */
  takeIn(entries: readonly Entry[]): Promise<void>;
}
