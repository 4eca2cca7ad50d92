import type { Message } from '../../../learning/message';
import { phrase, t } from '../../../i18n/index';
import { Notice } from './notice';

export function BadLink({ problems }: { readonly problems: readonly Message[] }) {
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
