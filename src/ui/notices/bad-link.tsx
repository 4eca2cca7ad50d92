import type { Line } from '../../learning/line';
import { phrase, t } from '../../platform/i18n';
import { Notice } from './notice';

export function BadLink({ problems }: { readonly problems: readonly Line[] }) {
  return (
    <Notice title={t('app:setting.title')}>
      <div role="alert" class="notice-problems">
        {problems.map((problem, index) => (
          <p key={index}>{phrase(problem)}</p>
        ))}
      </div>
      <a class="chunky chunky-go chunky-worded" href="?">
        {t('app:setting.open')}
      </a>
    </Notice>
  );
}
