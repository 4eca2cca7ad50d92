import * as v from 'valibot';
import type { Format } from '../records/format';

export type Begun = readonly [at: number, lesson: string];

const KEPT = 4;
export const recentSchema = v.array(v.tuple([v.number(), v.string()]));

/** The last few lessons that she began, oldest first. A class tablet has no other device's visits to tell it. */
export const RECENT: Format<readonly Begun[]> = {
  kind: 'recent',
  version: 1,
  encode: (begun) => begun,
  decode: (parts) => v.parse(recentSchema, parts),
  join: (a, b) =>
    [...new Map([...a, ...b].map((one) => [one.join(' '), one])).values()]
      .sort((one, other) => one[0] - other[0] || (one[1] < other[1] ? -1 : 1))
      .slice(-KEPT),
};
