import * as v from 'valibot';
import { editable } from '../records/editable';

/** A teacher's own lesson, named by its id. A deleted one is kept, since reports still need its title. */
export const LESSON = editable(
  'lesson',
  v.looseObject({ lesson: v.looseObject({ id: v.string() }), deleted: v.boolean() }),
);
