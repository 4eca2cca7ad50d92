import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { Button } from './button';
import { Dialog } from './dialog';

interface PreviewProps {
  readonly title: string;
  readonly onClose: () => void;
  /** One `<section class="desk-sheet">` a page. A sheet is 186 × 250 mm, which fits both A4 and Letter. */
  readonly children: ComponentChildren;
}

/** Shows the sheets, and while it is open they are all that prints, by its button or by the browser's own menu. */
function PrintPreview({ title, onClose, children }: PreviewProps) {
  const [blocked, setBlocked] = useState(false);

  useLayoutEffect(() => {
    document.documentElement.classList.add('desk-printing');
    return () => document.documentElement.classList.remove('desk-printing');
  }, []);

  function print() {
    // A sandboxed frame ignores print(), and the only sign of that is the missing event.
    setBlocked(true);
    window.addEventListener('beforeprint', () => setBlocked(false), { once: true });
    window.print();
  }

  const actions = (
    <>
      <p role="status">{blocked && t('desk:print.blocked')}</p>
      <button type="button" class="desk-button primary" onClick={print}>
        {t('desk:print.button')}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} size="sheets" actions={actions}>
      {children}
    </Dialog>
  );
}

interface ButtonProps {
  readonly label: string;
  /** What is printed, where the label does not say. */
  readonly about?: string;
  /** Called only once the preview is open. */
  readonly sheets: () => ComponentChildren;
}

export function PrintButton({ label, about, sheets }: ButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label={label} about={about} onClick={() => setOpen(true)} />
      {open && (
        <PrintPreview title={about ?? label} onClose={() => setOpen(false)}>
          {sheets()}
        </PrintPreview>
      )}
    </>
  );
}
