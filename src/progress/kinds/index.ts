import type { Format } from '../records/format';
import { HOMEWORK, NOTE, ROUTINE } from './adult';
import { CHILD } from './child';
import { DONE } from './done';
import { FINISHED, GARDEN } from './garden';
import { LESSON } from './lesson';
import { BASELINE } from './levels';
import { PLACEMENT } from './placement';
import { PLAN } from './plan';
import { MET, QUEUE } from './queue';
import { VISIT } from './visit';

/** A kind that is listed here is joined, backed up, merged, and erased with its child. */
export const KINDS: readonly Format<unknown>[] = [
  CHILD,
  VISIT,
  DONE,
  BASELINE,
  PLACEMENT,
  LESSON,
  GARDEN,
  FINISHED,
  PLAN,
  QUEUE,
  MET,
  ROUTINE,
  NOTE,
  HOMEWORK,
];
