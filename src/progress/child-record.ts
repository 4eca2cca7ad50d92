import * as v from 'valibot';
import { LEVELS } from '../learning/skills';
import { greater, type Format } from './records';

export const MAX_NAME_LENGTH = 100;

const fields = {
  avatar: v.string(),
  name: v.string(),
  age: v.nullable(v.number()),
  group: v.string(),
  pinnedLevel: v.nullable(v.picklist(LEVELS)),
  nextLesson: v.nullable(v.string()),
  archived: v.boolean(),
  /** Hidden, but kept, so that it can be undone. */
  deleted: v.boolean(),
  /** The child under whom her answers now count. */
  mergedInto: v.nullable(v.string()),
  /** Milliseconds since 1970: the order of the class. */
  added: v.number(),
};
const fieldsSchema = v.object(fields);

export type ChildFields = Readonly<v.InferOutput<typeof fieldsSchema>>;
type Field = keyof ChildFields;
const FIELDS = Object.keys(fields) as Field[];

/** `edited` holds when each field was last changed, in milliseconds; the later change wins, field by field. */
export interface Profile {
  readonly fields: ChildFields;
  readonly edited: Readonly<Partial<Record<string, number>>>;
}

/** Erasing is for good, and spreads to every device that merges it. */
export type ChildRecord = Profile | 'erased';

const stored = v.strictTuple([fieldsSchema, v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0)))]);

function latest(a: Profile, b: Profile, field: Field): Profile {
  const lead = (a.edited[field] ?? 0) - (b.edited[field] ?? 0);
  if (lead !== 0) return lead > 0 ? a : b;
  return greater(a.fields[field], b.fields[field]) === a.fields[field] ? a : b;
}

const byField = <T>(value: (field: Field) => T) => Object.fromEntries(FIELDS.map((field) => [field, value(field)]));

export const CHILD: Format<ChildRecord> = {
  kind: 'child',
  encode: (record) =>
    record === 'erased'
      ? [record]
      : [byField((field) => record.fields[field]), byField((field) => record.edited[field] || undefined)],
  decode(parts) {
    if (parts[0] === 'erased') return 'erased';
    const [fields, edited] = v.parse(stored, parts);
    return { fields, edited };
  },
  join: (a, b) =>
    a === 'erased' || b === 'erased'
      ? 'erased'
      : {
          fields: byField((field) => latest(a, b, field).fields[field]) as ChildFields,
          edited: byField((field) => latest(a, b, field).edited[field]),
        },
};

/** A change always outranks what it replaces, even on a device whose clock is behind. */
export function edit({ fields, edited }: Profile, changes: Partial<ChildFields>, now: number): Profile {
  const changed = (field: Field) => changes[field] !== undefined && changes[field] !== fields[field];
  return {
    fields: byField((field) => (changed(field) ? changes : fields)[field]) as ChildFields,
    edited: byField((field) => (changed(field) ? Math.max(now, (edited[field] ?? 0) + 1) : edited[field])),
  };
}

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
