import * as v from 'valibot';
import { editable } from '../records/editable';
import { baselineFields } from './levels';

/** Levels and completed lessons that an adult has brought in, as by a code. Each has its own record, so it can be undone. */
export const PLACEMENT = editable(
  'placement',
  v.looseObject({ ...baselineFields, lessons: v.array(v.string()), undone: v.boolean() }),
);
