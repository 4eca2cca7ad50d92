import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { levelsOf } from '../../../learning/estimates';
import type { Child } from '../../../learning/progress';
import { SKILLS } from '../../../learning/skills';
import { applyCode } from '../../../progress/apply-code';
import { undoAll } from '../../../progress/class-edits';
import { animalFor } from '../../../progress/pictures';
import type { CodeReading } from '../../../progress/progress-code';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { byName, TextField } from '../children/fields';
import { ChildLabel, ConfirmDialog, notify, Select } from '../kit';

interface Props {
  readonly store: ProgressStore;
  readonly code: CodeReading & { readonly ok: true };
  readonly onClose: () => void;
}

const NEW_CHILD = Symbol('new child');

/** The picture tells namesakes apart. */
const labelOf = ({ name, avatar, group }: Child) => [name, playerName({ avatar }), group].filter(Boolean).join(' · ');

export function CodeDialog({ store, code, onClose }: Props) {
  const children = byName(store.children());
  // A code holds no name, and its picture may be another child's here, so only the adult can say whose it is.
  const [whose, setWhose] = useState<string | typeof NEW_CHILD | null>(children.length > 0 ? null : NEW_CHILD);
  const [name, setName] = useState('');
  const child = children.find(({ id }) => id === whose);
  const now = child && levelsOf(store.estimates(child.id));
  const rows = SKILLS.flatMap((skill) => {
    const level = code.levels[skill];
    return level === undefined ? [] : [{ skill, level, isLower: now !== undefined && level < now[skill] }];
  });

  function addChild() {
    const isFree = children.every(({ avatar }) => avatar !== code.avatar);
    return store.addChild({ avatar: (isFree ? code.avatar : null) ?? animalFor('', children), name: name.trim() });
  }

  function apply() {
    const owner = child ?? addChild();
    const undo = applyCode(store, owner.id, code);
    const undos = child ? [undo] : [undo, () => store.updateChild(owner.id, { deleted: true })];
    notify(t('backups:code.done', { who: playerName(owner) }), undoAll(undos));
  }

  return (
    <ConfirmDialog
      title={t('backups:code.label')}
      label={t('backups:code.apply')}
      disabled={whose === null}
      onConfirm={apply}
      onClose={onClose}
    >
      <ChildLabel child={{ avatar: code.avatar ?? 'fox', name: '' }}>
        {t('reports:column.lessons')}: {code.lessons.length}
        {code.pinned !== null && ` · ${t('desk:child.pinned', { level: code.pinned })}`}
      </ChildLabel>
      <Select<typeof whose>
        label={t('backups:code.whose')}
        value={whose}
        options={[
          ...(whose === null ? [[null, t('backups:code.choose')] as const] : []),
          [NEW_CHILD, t('backups:code.newChild')],
          ...children.map((one) => [one.id, labelOf(one)] as const),
        ]}
        onChange={setWhose}
      />
      {whose === NEW_CHILD && <TextField label={t('desk:child.name')} value={name} onChange={setName} />}
      <div role="status">
        {rows.some(({ isLower }) => isLower) && <p class="desk-note warning">{t('backups:code.lower')}</p>}
      </div>
      <table class="desk-table backups-levels">
        <thead>
          <tr>
            <th scope="col">{t('reports:column.skill')}</th>
            {now && <th scope="col">{t('backups:code.now')}</th>}
            <th scope="col">{t('backups:code.inCode')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ skill, level, isLower }) => (
            <tr key={skill}>
              <th scope="row">{t(`reports:skills.${skill}.name`)}</th>
              {now && <td>{now[skill]}</td>}
              <td>{isLower ? <strong>{level} ↓</strong> : level}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {code.unknown > 0 && <p class="desk-note warning">{t('backups:code.unknown', { lessons: code.unknown })}</p>}
      {child && <p class="desk-muted">{t('backups:code.replaces')}</p>}
    </ConfirmDialog>
  );
}
