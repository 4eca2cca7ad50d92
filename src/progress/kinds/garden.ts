import * as v from 'valibot';
import { unique } from '../../core/lists';
import { editable } from '../records/editable';
import type { Format } from '../records/format';

/** How she has left her garden. Each thing has a field of its own, so two tablets' changes are both kept. */
export const GARDEN = editable('garden', v.record(v.string(), v.unknown()));

/** The sessions that she has played to the end. Their visits would not do: those move to the archive. */
export const FINISHED: Format<readonly string[]> = {
  kind: 'finished',
  version: 1,
  encode: (sessions) => sessions,
  decode: (parts) => v.parse(v.array(v.string()), parts),
  join: (a, b) => unique([...a, ...b]).sort(),
};
