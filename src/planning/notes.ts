import { idsOf } from '../progress/assignments';
import type { Day } from '../progress/calendar';
import type { Undo } from '../progress/class-edits';
import { NOTE } from '../progress/kinds/adult';
import { addressOf, type Address } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';
import { changeRecord } from './change-record';

export const MAX_NOTE_LENGTH = 500;

export interface Note {
  readonly address: Address;
  readonly day: Day;
  readonly text: string;
  readonly skill: string | null;
}

/** The latest first. */
export const notesOf = (store: ProgressStore, child: string): Note[] =>
  idsOf(store, child)
    .flatMap((id) => store.records.keys(NOTE.kind, id).map(addressOf))
    .flatMap((address) => {
      const fields = store.records.read(NOTE, address)?.fields;
      return fields?.text ? { ...fields, address } : [];
    })
    .sort((a, b) => Number(a.day < b.day) - Number(a.day > b.day));

/** With no text, it removes the note. */
export const saveNote = (store: ProgressStore, { address, day, skill, text }: Note): Undo =>
  changeRecord(store, NOTE, address, { day, skill, text: '' }, { day, skill, text: text.trim() });
