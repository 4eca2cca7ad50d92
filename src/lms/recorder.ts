import type { KeyValue } from '../storage/key-value';
import { openProgress } from '../storage/open-progress';
import type { ProgressStore } from '../progress/store';
import type { HostReport } from './host';

/** The start of every unfinished match's key. */
export const MATCHES = 'matches';

/** Whoever keeps the progress: this browser, a host page or an LMS. */
export interface Recorder {
  readonly storage: KeyValue;
  readonly progress: ProgressStore;
  readonly learner: string | null;
  readonly homework?: string;
  report?(report: HostReport): void;
}

/** Her id is the same in every browser, so a match that is resumed elsewhere still knows her. */
export const addLearner = (progress: ProgressStore, name = ''): string =>
  progress.addChild({ avatar: 'fox', name }, 'learner').id;

export function keptIn(storage: KeyValue, knowsLearner = false): Recorder {
  const progress = openProgress(storage);
  return { storage, progress, learner: knowsLearner ? addLearner(progress) : null };
}
