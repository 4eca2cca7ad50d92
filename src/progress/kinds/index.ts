import type { Format } from '../records/format';
import { HOMEWORK, NOTE, ROUTINE } from './adult';
import { CHECK } from './check';
import { CHILD } from './child';
import { DONE } from './done';
import { FINISHED, GARDEN } from './garden';
import { LESSON } from './lesson';
import { BASELINE } from './levels';
import { PLACEMENT } from './placement';
import { PLAN } from './plan';
import { MET, QUEUE } from './queue';
import { RECENT } from './recent';
import { VISIT } from './visit';

/** What a device may do with a kind's records on a class server. Whoever may write them may read them, but for `add`. */
export type Access = 'none' | 'read' | 'write' | 'add';

export interface KindRow {
  readonly format: Format<unknown>;
  /**
   * `child`: its key names her, and no other home is sent it. `group`: it names a child, or else a group, whose homes
   * alone are sent it. `class`: every home may be sent it, so it must tell of no child.
   */
  readonly of: 'child' | 'group' | 'class';
  readonly tablet: Access;
  readonly home: Access;
}

/** A kind that is listed here is joined, backed up, merged, synced, and erased with its child. A teacher may write all. */
export const KIND_TABLE: readonly KindRow[] = [
  // They are sent her given name alone, and all that they can write is that she has done her set lesson.
  { format: CHILD, of: 'child', tablet: 'write', home: 'write' },
  { format: VISIT, of: 'child', tablet: 'add', home: 'write' },
  { format: CHECK, of: 'child', tablet: 'add', home: 'write' },
  { format: RECENT, of: 'child', tablet: 'write', home: 'write' },
  { format: DONE, of: 'child', tablet: 'write', home: 'write' },
  { format: BASELINE, of: 'child', tablet: 'read', home: 'read' },
  { format: PLACEMENT, of: 'child', tablet: 'read', home: 'read' },
  { format: LESSON, of: 'class', tablet: 'read', home: 'read' },
  { format: GARDEN, of: 'child', tablet: 'write', home: 'write' },
  { format: FINISHED, of: 'child', tablet: 'write', home: 'write' },
  { format: PLAN, of: 'group', tablet: 'read', home: 'read' },
  { format: QUEUE, of: 'group', tablet: 'read', home: 'read' },
  { format: MET, of: 'child', tablet: 'write', home: 'write' },
  { format: ROUTINE, of: 'child', tablet: 'read', home: 'read' },
  { format: NOTE, of: 'child', tablet: 'none', home: 'none' },
  { format: HOMEWORK, of: 'child', tablet: 'none', home: 'none' },
];

export const KINDS: readonly Format<unknown>[] = KIND_TABLE.map(({ format }) => format);
