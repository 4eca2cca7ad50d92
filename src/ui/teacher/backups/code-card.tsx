import { useState } from 'preact/hooks';
import { AVATARS } from '../../../art/avatars';
import { levelsOf } from '../../../learning/estimates';
import type { Child } from '../../../learning/progress';
import { SKILLS } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import { applyCode, readCode, writeCode, type CodeReading } from '../../../progress/progress-code';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { byName, TextField } from '../children/fields';
import { Button, ChildLabel, ConfirmDialog, Field, notify, Select } from '../kit';
import type { PageProps } from '../page';

export const codeOf = (store: ProgressStore, { id, avatar }: Child): string =>
  writeCode({
    levels: levelsOf(store.estimates(id)),
    picture: AVATARS.indexOf(avatar),
    lessons: store.completedLessons(id),
  });

export function CodeCard({ store, lessons }: Pick<PageProps, 'store' | 'lessons'>) {
  const [typed, setTyped] = useState('');
  const [reading, setReading] = useState<CodeReading | null>(null);
  const [isListed, setListed] = useState(false);
  const read = () =>
    setReading(
      readCode(
        typed,
        lessons.map(({ id }) => id),
      ),
    );

  return (
    <section class="desk-card">
      <h3>{t('backups:code.label')}</h3>
      <p>{t('backups:code.about')}</p>
      <div class="desk-row bottom">
        <Field label={t('backups:code.type')}>
          <input
            value={typed}
            placeholder="XXXX-XXXX-XXXX"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && read()}
          />
        </Field>
        <Button label={t('backups:code.read')} disabled={typed.trim() === ''} onClick={read} />
      </div>
      {reading?.ok === false && (
        <p class="desk-note error" role="alert">
          {t(`backups:code.refused.${reading.cause}`, 'character' in reading ? { character: reading.character } : {})}
        </p>
      )}
      {store.children().length > 0 && (
        <details onToggle={({ currentTarget }) => setListed(currentTarget.open)}>
          <summary>{t('backups:code.list')}</summary>
          {isListed &&
            byName(store.children()).map((child) => (
              <p key={child.id} class="desk-row spread">
                <ChildLabel child={child} /> <code>{codeOf(store, child)}</code>
              </p>
            ))}
        </details>
      )}
      {reading?.ok && <CodeDialog store={store} code={reading} onClose={() => setReading(null)} />}
    </section>
  );
}

interface DialogProps {
  readonly store: ProgressStore;
  readonly code: CodeReading & { readonly ok: true };
  readonly onClose: () => void;
}

function CodeDialog({ store, code, onClose }: DialogProps) {
  const avatar = AVATARS[code.picture] ?? 'fox';
  const children = byName(store.children());
  const [id, setId] = useState(children.find((child) => child.avatar === avatar)?.id ?? null);
  const [name, setName] = useState('');
  const levels = SKILLS.map((skill) => `${t(`reports:skills.${skill}.name`)} ${code.levels[skill]}`);

  function apply() {
    const child = children.find((one) => one.id === id) ?? store.addChild({ avatar, name: name.trim() });
    applyCode(store, child.id, code);
    notify(t('backups:code.done', { who: playerName(child) }));
  }

  return (
    <ConfirmDialog title={t('backups:code.label')} label={t('backups:code.apply')} onConfirm={apply} onClose={onClose}>
      <ChildLabel child={{ avatar, name: '' }}>
        {t('reports:column.lessons')}: {code.lessons.length}
      </ChildLabel>
      <p>{t('backups:code.levels', { levels: levels.join(' · ') })}</p>
      {code.unknown > 0 && <p class="desk-note warning">{t('backups:code.unknown', { lessons: code.unknown })}</p>}
      <Select
        label={t('backups:code.whose')}
        value={id}
        options={[
          [null, t('backups:code.newChild')],
          ...children.map((child) => [child.id, playerName(child)] as const),
        ]}
        onChange={setId}
      />
      {id === null ? (
        <TextField label={t('desk:child.name')} value={name} onChange={setName} />
      ) : (
        <p class="desk-muted">{t('backups:code.replaces')}</p>
      )}
    </ConfirmDialog>
  );
}
