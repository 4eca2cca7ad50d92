import { t } from '../../../i18n/index';
import type { ClassLink } from '../../../sync/class-link';

/** Stands above the desk's pages while they may be behind the class, or ahead of it. */
export function OutOfReach({ link }: { readonly link: ClassLink }) {
  const [reach, count] = [link.reach.value, link.unsent.value];
  if (reach === 'online' || reach === 'connecting') return null;
  return (
    <p class="desk-note warning" role="status">
      {t(`classroom:reach.${reach}`)} {count > 0 && <strong>{t('classroom:waiting', { count })}</strong>}
    </p>
  );
}
