import * as v from 'valibot';
import { editable, type Editable } from '../records/editable';
import type { Format } from '../records/format';

export const MAX_NAME_LENGTH = 100;

// Release 0.1 drops any other field when it saves a child, so whatever else is hers needs a kind of its own.
const fields = {
  avatar: v.string(),
  name: v.string(),
  age: v.nullable(v.number()),
  group: v.string(),
  pinnedLevel: v.nullable(v.number()),
  nextLesson: v.nullable(v.string()),
  archived: v.boolean(),
  /** Hidden, but kept, so that it can be undone. */
  deleted: v.boolean(),
  /** The child under whom her answers now count. */
  mergedInto: v.nullable(v.string()),
  /** Milliseconds since 1970: the order of the class. */
  added: v.number(),
};

export type ChildFields = Readonly<v.InferOutput<v.ObjectSchema<typeof fields, undefined>>>;

/** Erasing is for good, and spreads to every device that merges it. */
export type ChildRecord = Editable<ChildFields> | 'erased';

const PROFILE = editable<ChildFields>('child', v.looseObject(fields));

/** A class's tablet holds her given name under her whole name's stamp, and must not shorten that when the two meet. */
function joinProfiles(a: Editable<ChildFields>, b: Editable<ChildFields>): Editable<ChildFields> {
  const { fields, edited } = PROFILE.join(a, b);
  if ((a.edited.name ?? 0) !== (b.edited.name ?? 0)) return { fields, edited };
  return { fields: { ...fields, name: a.fields.name > b.fields.name ? a.fields.name : b.fields.name }, edited };
}

export const CHILD: Format<ChildRecord> = {
  ...PROFILE,
  encode: (record) => (record === 'erased' ? [record] : PROFILE.encode(record)),
  decode: (parts, ...rest) => (parts[0] === 'erased' ? 'erased' : PROFILE.decode(parts, ...rest)),
  join: (a, b) => (a === 'erased' || b === 'erased' ? 'erased' : joinProfiles(a, b)),
};

/**
 * Completing a set lesson answers that one setting and no later one, so it takes no stamp of its own.
 * Of two values with one stamp the join keeps null, whose JSON is greater than any string's.
 */
export const withLessonMet = ({ fields, edited }: Editable<ChildFields>): ChildRecord => ({
  fields: { ...fields, nextLesson: null },
  edited,
});

export const BLANK_CHILD: ChildFields = {
  avatar: '',
  name: '',
  age: null,
  group: '',
  pinnedLevel: null,
  nextLesson: null,
  archived: false,
  deleted: false,
  mergedInto: null,
  added: 0,
};
