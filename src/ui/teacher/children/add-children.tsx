import { useState } from 'preact/hooks';
import { MAX_LIST_BYTES } from '../../../roster';
import { phrase, t } from '../../../i18n/index';
import { addChildren, newcomers } from '../../../progress/newcomers';
import type { ProgressStore } from '../../../progress/store';
import { Button, ChildLabel, Field, FileButton, notify } from '../kit';
import { AgeField, GroupField } from './fields';
import { ListChoices } from './list-choices';
import { useClassList } from './use-class-list';

interface Props {
  readonly store: ProgressStore;
  readonly onDone: () => void;
}

export function AddChildren({ store, onDone }: Props) {
  const { source, list, choices, children, ...edit } = useClassList();
  const [group, setGroup] = useState('');
  const [age, setAge] = useState<number | null>(null);

  const listed = children.map((child) => ({ name: child.name, group: child.group || group.trim() }));
  const found = newcomers(store, listed);
  const chosen = found.filter(({ known }, place) => children[place]?.tick ?? !known);

  function add() {
    notify(t('desk:add.done', { count: chosen.length }), addChildren(store, chosen, age));
    onDone();
  }

  return (
    <section class="desk-card">
      <h3>{t('desk:add.title')}</h3>
      <div class="desk-columns">
        <Field label={t('desk:add.names')}>
          <textarea
            rows={7}
            value={typeof source === 'string' ? source : ''}
            placeholder={t('desk:add.example')}
            spellcheck={false}
            onInput={({ currentTarget: { value } }) => edit.type(value)}
          />
        </Field>
        <div class="desk-stack">
          <p class="desk-muted">{t('desk:add.fileHelp')}</p>
          <FileButton
            label={t('desk:add.file')}
            accept=".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
            limit={MAX_LIST_BYTES}
            onFiles={([file]) => file && edit.open(file)}
          />
          {typeof source !== 'string' && <p class="desk-muted">{t('class-list:choose.file', { file: source.name })}</p>}
          <div class="desk-columns children-pair">
            {store.children().length + found.length > 1 && (
              <GroupField among={store.children()} value={group} onChange={setGroup} />
            )}
            <AgeField value={age} onChange={setAge} />
          </div>
        </div>
      </div>
      {list && <ListChoices list={list} choices={choices} onChoose={edit.choose} />}
      <div role="status">
        {list?.ok === false && <p class="desk-note error">{phrase(list.problem)}</p>}
        {list?.ok && <p>{t('desk:add.preview')}</p>}
      </div>
      {found.length > 0 && (
        <ul class="desk-list desk-columns children-preview">
          {found.map((child, place) => (
            <li key={place}>
              <label class="desk-check">
                <input
                  type="checkbox"
                  checked={chosen.includes(child)}
                  onChange={() => edit.tick(place, !chosen.includes(child))}
                />
                <ChildLabel child={child}>
                  {[child.group, child.known && t('desk:add.known')].filter(Boolean).join(' · ')}
                </ChildLabel>
              </label>
            </li>
          ))}
        </ul>
      )}
      {list?.ok && list.skipped.length > 0 && (
        <p class="desk-note warning">{t('desk:add.skipped', { lines: list.skipped.join('; ') })}</p>
      )}
      <div class="desk-row">
        <Button
          look="primary"
          icon="plus"
          label={chosen.length > 0 ? t('desk:add.confirm', { count: chosen.length }) : t('desk:add.title')}
          disabled={chosen.length === 0}
          onClick={add}
        />
        {store.children().length > 0 && <Button look="quiet" label={t('desk:cancel')} onClick={onDone} />}
      </div>
    </section>
  );
}
