import { createProgress, type ProgressStore } from '../progress/store';
import type { KeyValue } from './key-value';
import { randomId } from './random-id';

const ID_LENGTH = 8;

export const openProgress = (storage: KeyValue, now: () => number = () => Date.now()): ProgressStore =>
  createProgress(storage, now, () => randomId(ID_LENGTH));
