import type { Child } from '../../../learning/progress';
import { t } from '../../../i18n/index';
import type { ChildFields } from '../../../progress/child-record';
import { changeChildren } from '../../../progress/class-edits';
import type { ProgressStore } from '../../../progress/store';
import { notify } from '../kit';
import { whoText } from './fields';

type Deed = 'saved' | 'assigned' | 'archived' | 'deleted' | 'restored';

/** Changes children, says so, and offers to undo it. */
export function change(store: ProgressStore, children: readonly Child[], changes: Partial<ChildFields>, deed: Deed) {
  const ids = children.map(({ id }) => id);
  notify(t(`desk:done.${deed}`, { who: whoText(children) }), changeChildren(store, ids, changes));
}
