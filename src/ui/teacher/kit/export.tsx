import { useRef, useState } from 'preact/hooks';
import { download } from '../../../files/download';
import { isFramed } from '../../../lms/frame';
import { t } from '../../../i18n/index';
import { Button } from './button';
import { Field } from './fields';

interface CopyProps {
  readonly label: string;
  readonly text: string;
  readonly rows?: number;
  readonly onCopied?: (() => void) | undefined;
}

/** Selectable text with a Copy button, which falls back to selecting it where a frame is refused the clipboard. */
export function CopyText({ label, text, rows = 3, onCopied }: CopyProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; key: string } | null>(null);

  async function copy() {
    area.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, key: 'desk:export.copied' });
      onCopied?.();
    } catch {
      setOutcome({ text, key: 'desk:export.selected' });
    }
  }

  return (
    <div class="desk-stack">
      <Field label={label}>
        <textarea class="desk-code" readOnly rows={rows} value={text} ref={area} onCopy={onCopied} />
      </Field>
      <div class="desk-row">
        <button type="button" class="desk-button" onClick={() => void copy()}>
          {t('desk:export.copy')}
        </button>
        <span role="status">{outcome?.text === text && t(outcome.key)}</span>
      </div>
    </div>
  );
}

interface ExportProps {
  readonly name: string;
  readonly type: string;
  /** Called only when the content is wanted, since it may be large. */
  readonly text: () => string;
  readonly label?: string;
  readonly onExported?: () => void;
}

/** A download button, and the same content as text for frames that block downloads. */
export function ExportFile({ name, type, text, label = t('desk:export.download'), onExported }: ExportProps) {
  const [shown, setShown] = useState(false);
  const [isAsking, setAsking] = useState(false);

  function save() {
    download(name, text(), type);
    // A frame cannot tell whether its download was let through, so there the adult is asked.
    if (isFramed()) setAsking(true);
    else onExported?.();
  }

  function confirm() {
    setAsking(false);
    onExported?.();
  }

  return (
    <div class="desk-stack tight">
      <div class="desk-row">
        <Button look="primary" label={label} onClick={save} />
        {isAsking && onExported && <Button icon="check" label={t('desk:export.arrived')} onClick={confirm} />}
      </div>
      <details onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
        <summary>{t('desk:export.asText')}</summary>
        {shown && (
          <CopyText label={t('desk:export.textHelp', { file: name })} text={text()} rows={5} onCopied={onExported} />
        )}
      </details>
    </div>
  );
}
