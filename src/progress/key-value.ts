import type { ReadonlySignal } from '@preact/signals-core';

export type StorageProblem = 'refused' | 'full';

/** Slow and roomy, as IndexedDB is. Any call may reject. */
export interface BulkStore {
  entries(): Promise<[key: string, text: string][]>;
  read(keys: string[]): Promise<(string | undefined)[]>;
  write(entries: [key: string, text: string][]): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

/** Never throws: what cannot be kept stays in memory, so that play goes on. */
export interface KeyValue {
  get(key: string): string | null;
  /** False when the value is still waiting to be stored. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
  /** Calls back when another tab changes a key; null means that all were cleared. */
  watch(listener: (key: string | null) => void): void;
  readonly problem: ReadonlySignal<StorageProblem | null>;
  /** The characters that it is sure to hold, where it has a limit. */
  readonly room?: number;
  /** Where old records go when that room runs short. */
  readonly bulk?: BulkStore | undefined;
}
