import type { Undo } from '../progress/class-edits';
import { edit, type Editable } from '../progress/records/editable';
import type { Format } from '../progress/records/format';
import type { Address } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';

/** `blank` stands for the fields that the record lacks. Undoing is itself a later change, so it wins over a backup. */
export function changeRecord<F extends Readonly<Record<string, unknown>>>(
  store: ProgressStore,
  format: Format<Editable<F>>,
  address: Address,
  blank: F,
  changes: Partial<F>,
): Undo {
  const current = () => store.records.read(format, address) ?? { fields: blank, edited: {} };
  const write = (fields: Partial<F>) => store.records.add(format, address, edit(current(), fields, store.now()));
  const before = Object.entries({ ...blank, ...current().fields }).filter(([field]) => field in changes);
  write(changes);
  return () => write(Object.fromEntries(before) as Partial<F>);
}
