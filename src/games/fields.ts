import * as v from 'valibot';
import { message, type KeyedMessage } from '../learning/message';

export const flaw = (name: string, values?: KeyedMessage['values']): KeyedMessage =>
  message(`lesson-errors:flaw.${name}`, values);

/** Valibot's messages are strings, so a field's allowed values travel as an encoded line, in no language yet. */
export const allowed = (name: string, values?: KeyedMessage['values']): string =>
  JSON.stringify(message(`lesson-errors:allowed.${name}`, values));

export const allowedBy = (issue: v.BaseIssue<unknown>): KeyedMessage => JSON.parse(issue.message) as KeyedMessage;

export function wholeNumber(min: number, max: number) {
  const message = allowed('whole-number', { min, max });
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export const oneOf = <const T extends readonly (string | number)[]>(values: T) =>
  v.picklist(values, allowed('one-of', { values: values.join(', ') }));

export const yesOrNo = v.boolean(allowed('one-of', { values: 'true, false' }));

export function listOf<T extends v.GenericSchema>(item: T, min: number, max: number) {
  const message = allowed('list', { min, max });
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
}

/** A missing field is told what it may hold, by asking its own schema about nothing at all. */
export function fields<T extends Record<string, v.GenericSchema>>(entries: T) {
  return v.strictObject(entries, (issue) => {
    const missing = entries[String(issue.path?.[0].key)];
    const [own] = (issue.expected !== 'never' && missing && v.safeParse(missing, undefined).issues) || [];
    return own?.message ?? allowed('fields', { values: Object.keys(entries).join(', ') });
  });
}

export const described = <T extends v.GenericSchema>(schema: T, text: string) =>
  v.pipe(schema, v.description<v.InferOutput<T>, string>(text));
