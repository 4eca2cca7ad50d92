import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import type { Child } from '../../../learning/progress';
import { inLanguage, t } from '../../../i18n/index';
import { playerName } from '../../kit/names';
import { Button, ChildLabel, PrintButton } from '../kit';
import type { PageProps } from '../page';
import { AddChildren } from './add-children';
import { ChildEditor } from './child-editor';
import './children.css';
import { byName, groupsOf } from './fields';
import { PictureCards } from './picture-cards';
import { PutAway } from './put-away';
import { SelectionBar } from './selection-bar';

export function ChildrenPage({ store, lessons, goTo }: PageProps) {
  const [isAdding, setAdding] = useState(false);
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [editedId, setEditedId] = useState<string | null>(null);
  const children = byName(store.children());
  const groups = groupsOf(children).map((name) => ({ name, members: children.filter(({ group }) => group === name) }));
  const chosen = children.filter(({ id }) => ticked.includes(id));
  const edited = store.members().find(({ id }) => id === editedId);

  function tickBox(some: readonly Child[]) {
    const ids = some.map(({ id }) => id);
    const isOn = ids.every((id) => ticked.includes(id));
    const flip = () => setTicked([...ticked.filter((id) => !ids.includes(id)), ...(isOn ? [] : ids)]);
    return <input type="checkbox" checked={isOn} onChange={flip} />;
  }

  return (
    <>
      <div class="desk-row spread">
        <div class="desk-stack tight">
          <h2>{t('desk:pages.class')}</h2>
          <p class="desk-muted">{t(children.length > 1 ? 'desk:children.about' : 'desk:children.empty')}</p>
        </div>
        {children.length > 0 && (
          <div class="desk-row">
            {!isAdding && (
              <Button look="primary" icon="plus" label={t('desk:add.title')} onClick={() => setAdding(true)} />
            )}
            <PrintButton
              label={t('desk:children.cards')}
              sheets={() => (
                <PictureCards pupils={chosen.length > 0 ? chosen : groups.flatMap(({ members }) => members)} />
              )}
            />
          </div>
        )}
      </div>
      {(isAdding || children.length === 0) && <AddChildren store={store} onDone={() => setAdding(false)} />}
      {groups.map(({ name, members }) => (
        <section key={name} class="desk-card children-group">
          <h3>
            <label class="desk-check">
              {tickBox(members)}
              <span>{name || t(groups.length > 1 ? 'desk:children.noGroup' : 'desk:children.all')}</span>{' '}
              <span class="desk-muted">{t('desk:children.count', { count: members.length })}</span>
            </label>
          </h3>
          <ul class="desk-list desk-columns">
            {members.map((child) => (
              <li key={child.id}>
                <label class="desk-check">
                  {tickBox([child])}
                  <ChildLabel child={child}>{detailsOf(child, lessons)}</ChildLabel>
                </label>
                <Button
                  look="quiet"
                  label={t('desk:act.edit')}
                  about={playerName(child)}
                  onClick={() => setEditedId(child.id)}
                />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <PutAway store={store} shelf="archived" goTo={goTo} />
      <PutAway store={store} shelf="deleted" goTo={goTo} />
      {chosen.length > 0 && (
        <SelectionBar store={store} lessons={lessons} chosen={chosen} onDone={() => setTicked([])} />
      )}
      {edited && (
        <ChildEditor
          store={store}
          lessons={lessons}
          child={edited}
          onClose={() => setEditedId(null)}
          onRecord={() => goTo('voice', edited.id)}
        />
      )}
    </>
  );
}

function detailsOf({ age, pinnedLevel, nextLesson }: Child, lessons: readonly Lesson[]): string {
  const lesson = lessons.find(({ id }) => id === nextLesson);
  const details = [
    age && t('app:years', { count: age }),
    pinnedLevel && t('desk:child.pinned', { level: pinnedLevel }),
    lesson && t('desk:child.next', { lesson: inLanguage(lesson.title) }),
  ];
  return details.filter(Boolean).join(' · ');
}
