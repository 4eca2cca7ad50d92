import * as v from 'valibot';
import { unique } from '../../core/lists';
import { greater, type Format } from './format';

type Fields = Readonly<Record<string, unknown>>;

/** `edited` holds the stamp of each field's last change. The later change wins, field by field. */
export interface Editable<F extends Fields> {
  readonly fields: F;
  readonly edited: Readonly<Partial<Record<string, number>>>;
}

const stamps = v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0)));

const byField = <T>(sources: readonly Fields[], value: (field: string) => T) =>
  Object.fromEntries(
    unique(sources.flatMap((fields) => Object.keys(fields)))
      .sort()
      .map((field) => [field, value(field)]),
  );

function latest<F extends Fields>(a: Editable<F>, b: Editable<F>, field: string): Editable<F> {
  if (!(field in a.fields && field in b.fields)) return field in a.fields ? a : b;
  const lead = (a.edited[field] ?? 0) - (b.edited[field] ?? 0);
  if (lead !== 0) return lead > 0 ? a : b;
  return greater(a.fields[field], b.fields[field]) === a.fields[field] ? a : b;
}

/** A kind of record that an adult changes. Give it a loose object, so that fields from a later version are kept. */
export const editable = <F extends Fields>(kind: string, schema: v.GenericSchema<unknown, F>): Format<Editable<F>> => ({
  kind,
  version: 1,
  encode: ({ fields, edited }) => [
    byField([fields], (field) => fields[field]),
    byField([fields], (field) => edited[field] || undefined),
  ],
  decode: ([fields, edited]) => ({ fields: v.parse(schema, fields), edited: v.parse(stamps, edited) }),
  join: (a, b) => ({
    fields: byField([a.fields, b.fields], (field) => latest(a, b, field).fields[field]) as F,
    edited: byField([a.fields, b.fields], (field) => latest(a, b, field).edited[field]),
  }),
});

/** A change is stamped with the time, or just past what it replaces, so it wins whatever the device's clock says. */
export function edit<F extends Fields>({ fields, edited }: Editable<F>, changes: Partial<F>, now: number): Editable<F> {
  const changed = (field: string) =>
    changes[field] !== undefined && JSON.stringify(changes[field]) !== JSON.stringify(fields[field]);
  const stamp = (field: string) => Math.max(Math.floor(now), (edited[field] ?? 0) + 1);
  return {
    fields: byField([fields, changes], (field) => (changed(field) ? changes : fields)[field]) as F,
    edited: byField([fields, changes], (field) => (changed(field) ? stamp(field) : edited[field])),
  };
}
