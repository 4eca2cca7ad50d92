import { everyLesson } from '../../../files/own-lessons';
import { inLanguage, t } from '../../../i18n/index';
import type { ReturnProblem } from '../../../links/homework-link';
import { takeBack, type Receipt, type Returned } from '../../../planning/homework';
import type { ProgressStore } from '../../../progress/store';
import { ChildLabel } from '../kit';

export type Outcome = Receipt | { readonly outcome: ReturnProblem | 'none' | 'outgoing' | 'tooLong' };

/** With the archive open, so that a play which has moved there is not taken for a new one. */
export async function receive(store: ProgressStore, found: readonly (Returned | ReturnProblem)[]): Promise<Outcome[]> {
  await store.archive.tidy();
  return found.map((one) => (typeof one === 'string' ? { outcome: one } : takeBack(store, one)));
}

export function ReceiptLine({ store, receipt }: { readonly store: ProgressStore; readonly receipt: Outcome }) {
  if (!('child' in receipt)) return <p class="desk-note warning">{t(`homework:problem.${receipt.outcome}`)}</p>;
  const title = everyLesson(store).find(({ id }) => id === receipt.lesson)?.title;
  const values = { lesson: title ? inLanguage(title) : receipt.lesson, count: receipt.answers };
  return (
    <p class="desk-note">
      <ChildLabel child={receipt.child}>{t(`homework:receipt.${receipt.outcome}`, values)}</ChildLabel>
    </p>
  );
}
