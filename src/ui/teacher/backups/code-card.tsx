import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { codeOf } from '../../../progress/apply-code';
import { readCode, type CodeReading } from '../../../progress/progress-code';
import { byName } from '../children/fields';
import { Button, ChildLabel, Field } from '../kit';
import { everyLesson } from '../../../files/own-lessons';
import type { PageProps } from '../page';
import { CodeDialog } from './code-dialog';

export function CodeCard({ store }: Pick<PageProps, 'store'>) {
  const [typed, setTyped] = useState('');
  const [reading, setReading] = useState<CodeReading | null>(null);
  const [isListed, setListed] = useState(false);
  const read = () =>
    setReading(
      readCode(
        typed,
        everyLesson(store).map(({ id }) => id),
      ),
    );

  return (
    <section class="desk-card">
      <h3>{t('backups:code.label')}</h3>
      <p>{t('backups:code.about')}</p>
      <Field label={t('backups:code.type')}>
        <input
          value={typed}
          placeholder="XXXX-XXXX-XXXX-…"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && read()}
        />
      </Field>
      <div>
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
