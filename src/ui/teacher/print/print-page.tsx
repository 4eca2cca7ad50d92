import type { ComponentType } from 'preact';
import { MENU } from '../../../games/menu';
import { t } from '../../../i18n';
import { lazyView } from '../../kit/lazy-view';
import type { PageProps } from '../page';

const printouts = import.meta.glob<ComponentType>('../../../games/*/pages/printout.tsx', {
  import: 'Printout',
  eager: true,
});

const PaperOffers = import.meta.env.PACKAGED
  ? () => null
  : lazyView(
      async () => (await import('../paper/paper-offers')).PaperOffers,
      'paper',
      'plan',
      'lesson-plans',
      'mastery',
      'course',
    );

export function PrintPage(props: PageProps) {
  return (
    <>
      <div class="desk-stack tight">
        <h2>{t('print:title')}</h2>
        <p class="desk-muted">{t('print:about')}</p>
      </div>
      <div class="print-offers">
        <PaperOffers {...props} />
        {MENU.map((game) => {
          const Printout = printouts[`../../../games/${game}/pages/printout.tsx`];
          return Printout && <Printout key={game} />;
        })}
      </div>
    </>
  );
}
