import { t } from '../../../i18n/index';
import { Guide } from '../../kit/pictures';

export function Loading() {
  return (
    <main class="screen loading" aria-busy="true">
      <h1 class="visually-hidden">{t('app:loading')}</h1>
      <div class="notice-guide">
        <Guide mood="idle" />
      </div>
    </main>
  );
}
