import type { Child } from '../../../learning/progress';
import { t } from '../../../i18n/index';
import { changePupils } from '../../../planning/groups';
import type { Undo } from '../../../progress/class-edits';
import type { ChildFields } from '../../../progress/kinds/child';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { notify } from '../kit';
import { whoText } from './fields';

type Deed = 'saved' | 'assigned' | 'archived' | 'deleted' | 'restored';

/** Does something to the class, says so, and offers to undo it. A child signs in by her picture, so each new one is named. */
export function announce(store: ProgressStore, text: string, act: () => Undo): void {
  const before = new Map(store.members().map(({ id, avatar }) => [id, avatar]));
  const undo = act();
  const pictures = store.children().flatMap(({ id, name, avatar }) => {
    const former = before.get(id) ?? avatar;
    return former === avatar ? [] : `${playerName({ name, avatar: former })} — ${playerName({ avatar })}`;
  });
  const news = pictures.length > 0 ? t('desk:done.pictures', { pictures: pictures.join(', ') }) : '';
  notify(`${text} ${news}`.trim(), undo);
}

export function change(store: ProgressStore, children: readonly Child[], changes: Partial<ChildFields>, deed: Deed) {
  const ids = children.map(({ id }) => id);
  announce(store, t(`desk:done.${deed}`, { who: whoText(children) }), () => changePupils(store, ids, changes));
}
