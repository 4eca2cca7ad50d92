import { useState } from 'preact/hooks';
import { readClassList, type Choices, type ClassList } from '../../../roster';
import { carryTicks, type Ticked } from '../../../roster/ticks';
import type { OpenedFile } from '../kit';

type Source = string | OpenedFile;

interface Draft {
  readonly source: Source;
  readonly choices: Choices;
  readonly list: ClassList | null;
  /** The children of the last list that could be read, so that a slip in typing loses no tick. */
  readonly children: readonly Ticked[];
}

const EMPTY: Draft = { source: '', choices: {}, list: null, children: [] };

function reread(before: Draft, source: Source, choices: Choices): Draft {
  if (typeof source === 'string' && !source.trim()) return { ...EMPTY, source };
  const list = readClassList(typeof source === 'string' ? source : source.content, choices);
  return { source, choices, list, children: list.ok ? carryTicks(before.children, list.children) : before.children };
}

const widthOf = ({ list }: Draft) => list?.table?.body[0]?.cells.length;

function retyped(before: Draft, text: string): Draft {
  if (typeof before.source !== 'string') return reread(EMPTY, text, {});
  const next = reread(before, text, before.choices);
  // Columns that were chosen for one table mean nothing in another.
  const isAnother = before.choices.columns && widthOf(next) !== widthOf(before);
  return isAnother ? reread(before, text, { ...before.choices, columns: undefined }) : next;
}

/** A class list while the adult checks it: its source, what she has said about it, and her ticks. */
export function useClassList() {
  const [draft, setDraft] = useState(EMPTY);
  return {
    ...draft,
    children: draft.list?.ok ? draft.children : [],
    type: (text: string) => setDraft((now) => retyped(now, text)),
    open: (file: OpenedFile) => setDraft(reread(EMPTY, file, {})),
    choose: (choices: Choices) => setDraft((now) => reread(now, now.source, { ...now.choices, ...choices })),
    tick: (place: number, tick: boolean) =>
      setDraft((now) => ({ ...now, children: now.children.map((one, at) => (at === place ? { ...one, tick } : one)) })),
  };
}
