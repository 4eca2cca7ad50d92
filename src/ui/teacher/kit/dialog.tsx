import { createPortal, type ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { Glyph } from '../../kit/pictures';
import { useBack } from '../../kit/use-back';
import { Button } from './button';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Buttons for the foot, which stays in view. */
  readonly actions?: ComponentChildren;
  /** `sheets` fills the window, and is all that the browser prints while it is open. */
  readonly size?: 'small' | 'sheets';
  readonly children: ComponentChildren;
}

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, iframe, [tabindex="0"]';

/** Drawn in the page, since a sandboxed frame ignores `confirm` and older Safari has no dialog element. */
export function Dialog({ title, onClose, actions, size = 'small', children }: DialogProps) {
  const box = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useBack(onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const behind = [...document.body.children].filter(
      (other) => !other.contains(box.current) && !other.hasAttribute('inert'),
    );
    for (const other of behind) other.setAttribute('inert', '');
    box.current?.focus();
    return () => {
      for (const other of behind) other.removeAttribute('inert');
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === 'Escape') onClose();
    if (event.key !== 'Tab' || !box.current) return;
    const stops = [...box.current.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
      (stop) => stop.offsetParent !== null && !stop.matches(':disabled'),
    );
    if (event.shiftKey) stops.reverse();
    const atEnd = event.target === stops[stops.length - 1] || (event.shiftKey && event.target === box.current);
    if (!atEnd) return;
    event.preventDefault();
    stops[0]?.focus();
  }

  return createPortal(
    <div class={`adult desk-veil desk-veil-${size}`} onKeyDown={onKeyDown}>
      <div class="desk-dialog" role="dialog" aria-modal="true" aria-labelledby={titleId} tabIndex={-1} ref={box}>
        <div class="desk-dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="desk-button quiet round" aria-label={t('desk:close')} onClick={onClose}>
            <Glyph name="close" />
          </button>
        </div>
        <div class="desk-dialog-body" role="group" aria-labelledby={titleId} tabIndex={0}>
          {children}
        </div>
        {actions && <div class="desk-dialog-foot desk-row">{actions}</div>}
      </div>
    </div>,
    document.body,
  );
}

interface ConfirmProps extends Omit<DialogProps, 'actions'> {
  /** Names what will be done. */
  readonly label: string;
  readonly look?: 'primary' | 'danger';
  readonly disabled?: boolean;
  readonly onConfirm: () => void;
}

/** A dialog with Cancel and one action; either closes it. */
export function ConfirmDialog({ label, look = 'primary', disabled = false, onConfirm, ...dialog }: ConfirmProps) {
  function confirm() {
    dialog.onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button look="quiet" label={t('desk:cancel')} onClick={dialog.onClose} />
      <Button look={look} label={label} disabled={disabled} onClick={confirm} />
    </>
  );
  return (
    <Dialog {...dialog} actions={actions}>
      <div class="desk-stack">{dialog.children}</div>
    </Dialog>
  );
}
