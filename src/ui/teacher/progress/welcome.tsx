import { t } from '../../../i18n/index';
import { Avatar } from '../../kit/pictures';
import { Button } from '../kit';
import type { PageProps } from '../page';

const STEPS = { add: 'fox', play: 'princess', look: 'wizard' };

export function Welcome({ goTo }: Pick<PageProps, 'goTo'>) {
  return (
    <section class="desk-card">
      <h2>{t('reports:welcome.title')}</h2>
      <ol class="desk-list desk-columns report-steps">
        {Object.entries(STEPS).map(([step, avatar], place) => (
          <li key={step}>
            <span class="desk-avatar">
              <Avatar id={avatar} />
            </span>
            <div>
              <h3>
                {place + 1}. {t(`reports:welcome.${step}.title`)}
              </h3>
              <p>{t(`reports:welcome.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
      <div class="desk-row">
        <Button look="primary" icon="plus" label={t('desk:add.title')} onClick={() => goTo('class')} />
        <Button label={t('reports:welcome.restore')} onClick={() => goTo('backups')} />
      </div>
      <p class="desk-muted">{t('reports:welcome.privacy')}</p>
    </section>
  );
}
