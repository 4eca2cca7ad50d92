import { useState } from 'preact/hooks';
import { phrase, t } from '../../../i18n/index';
import { MAX_BACKUP_BYTES, readBackup } from '../../../files/backup-file';
import type { Backup } from '../../../progress/backup';
import { Button, Field, FileButton } from '../kit';

interface Props {
  readonly label: string;
  /** Called only when every file is sound. */
  readonly onRead: (backups: readonly Backup[]) => void;
}

/** Takes backups as files, or as pasted text where files cannot go, and names any that it refuses. */
export function OpenBackups({ label, onRead }: Props) {
  const [pasted, setPasted] = useState('');
  const [refusals, setRefusals] = useState<readonly string[]>([]);

  function take(sources: readonly { readonly name: string; readonly content: string | Uint8Array }[]) {
    const readings = sources.map(({ name, content }) => ({ name, ...readBackup(content) }));
    const refused = readings.flatMap((one) => (one.ok ? [] : `${one.name}: ${phrase(one.problem)}`));
    setRefusals(refused);
    if (refused.length === 0) onRead(readings.flatMap((one) => (one.ok ? [one.backup] : [])));
  }

  return (
    <div class="desk-stack tight">
      <div>
        <FileButton
          label={label}
          accept=".json,.txt,application/json,text/plain"
          multiple
          limit={MAX_BACKUP_BYTES}
          onFiles={take}
        />
      </div>
      <details>
        <summary>{t('backups:open.asText')}</summary>
        <div class="desk-stack">
          <Field label={t('backups:open.text')}>
            <textarea
              class="desk-code"
              rows={4}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </Field>
          <Button
            label={t('backups:open.read')}
            disabled={pasted === ''}
            onClick={() => take([{ name: t('backups:open.text'), content: pasted }])}
          />
        </div>
      </details>
      {refusals.length > 0 && (
        <div class="desk-note error" role="alert">
          {[...refusals, t('backups:open.unchanged')].map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
      )}
    </div>
  );
}
