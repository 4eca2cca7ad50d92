import { signal } from '@preact/signals';
import { t } from '../../../i18n/index';
import { Glyph } from '../../kit/pictures';

const notice = signal<{ readonly text: string; readonly undo: (() => void) | undefined } | null>(null);

/** Says what has just been done. It has no timer: it stays until the next one, or until it is dismissed. */
export function notify(text: string, undo?: () => void): void {
  notice.value = { text, undo };
}

export function dismissNotice(): void {
  notice.value = null;
}

export function NoticeBar() {
  const shown = notice.value;
  function undo() {
    dismissNotice();
    shown?.undo?.();
  }
  return (
    <div role="status">
      {shown && (
        <div class="desk-notice">
          <p>{shown.text}</p>
          {shown.undo && (
            <button type="button" class="desk-button" onClick={undo}>
              <Glyph name="undo" /> {t('desk:undo')}
            </button>
          )}
          <button type="button" class="desk-button quiet round" aria-label={t('desk:close')} onClick={dismissNotice}>
            <Glyph name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
