import * as v from 'valibot';
import { editable } from '../records/editable';
import { day } from './plan';

/** What an adult has set for a child's day: her minutes, the latest day away, her team, and when she was last called up. */
export const ROUTINE = editable(
  'routine',
  v.looseObject({
    minutes: v.nullable(v.number()),
    away: v.nullable(day),
    team: v.nullable(v.number()),
    called: v.optional(v.number()),
  }),
);

/** What an adult saw her do away from the screen, under a random id. A removed note has no text. */
export const NOTE = editable('note', v.looseObject({ day, text: v.string(), skill: v.nullable(v.string()) }));

/** A link that was sent home, under the random id that it carries in place of her name. `made` is in seconds. */
export const HOMEWORK = editable('homework', v.looseObject({ lesson: v.string(), made: v.number() }));
