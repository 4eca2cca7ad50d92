import * as v from 'valibot';
import { unique } from '../../core/lists';
import { editable } from '../records/editable';
import type { Format } from '../records/format';

/** A child's queue, or a group's under its key. By lesson: the stamp of its setting and its place, or null once removed. */
export const QUEUE = editable('queue', v.record(v.string(), v.nullable(v.tuple([v.number(), v.number()]))));

type Stamps = Readonly<Record<string, number>>;

/** By lesson, the stamp of the latest setting in a queue that she has completed; and her latest planned day. */
export const MET: Format<Stamps> = {
  kind: 'met',
  version: 1,
  encode: (stamps) => [stamps],
  decode: ([stamps]) => v.parse(v.record(v.string(), v.number()), stamps),
  join: (a, b) =>
    Object.fromEntries(
      unique([...Object.keys(a), ...Object.keys(b)])
        .sort()
        .map((id) => [id, Math.max(a[id] ?? 0, b[id] ?? 0)]),
    ),
};
