import './mastery.css';
import { t } from '../../../i18n/index';
import { AREA_IDS } from '../../../learning/check';
import { checkYears, SEASONS, type CheckYear, type Finding } from '../../../progress/checks';
import { dateText } from '../dates';
import { Button } from '../kit';
import type { PageProps } from '../page';

export function ChecksCard({ store, play, child }: Pick<PageProps, 'store' | 'play'> & { readonly child: string }) {
  const years = checkYears(store, child).reverse();
  return (
    <section class="desk-card">
      <div class="desk-row spread">
        <h3>{t('mastery:check.title')}</h3>
        <Button
          icon="play"
          label={t('mastery:check.start')}
          onClick={() => play({ kind: 'activity', activity: 'check' }, [child])}
        />
      </div>
      {years.map((year) => (
        <div key={year.year} class="report-scroll" role="group" tabIndex={0} aria-label={t('mastery:check.title')}>
          <CheckTable {...year} />
        </div>
      ))}
      <p class="desk-muted">{t(years.length > 0 ? 'mastery:check.caveat' : 'mastery:check.about')}</p>
    </section>
  );
}

/** Autumn, winter and spring, side by side. */
function CheckTable({ year, goal, seasons }: CheckYear) {
  const checks = SEASONS.map((season) => ({ season, check: seasons[season] }));
  return (
    <table class="desk-table check-table">
      <caption>{t('mastery:check.year', { from: year, to: year + 1, level: goal })}</caption>
      <thead>
        <tr>
          <th scope="col">{t('mastery:check.area')}</th>
          {checks.map(({ season, check }) => (
            <th key={season} scope="col">
              {t(`mastery:season.${season}`)} {check && <span class="desk-muted">{dateText(check.at, 'day')}</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...AREA_IDS, null].map((area) => (
          <tr key={area}>
            <th scope="row">{t(area ? `mastery:area.${area}` : 'mastery:check.overall')}</th>
            {checks.map(({ season, check }) => (
              <FindingCell key={season} finding={area ? check?.areas[area] : check} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FindingCell({ finding }: { readonly finding: Finding | null | undefined }) {
  if (!finding) return <td>–</td>;
  const { verdict, level, right, asked } = finding;
  return (
    <td data-verdict={verdict}>
      {t(`mastery:verdict.${verdict}`)}{' '}
      <span class="desk-muted">{t('mastery:check.finding', { level, right, asked })}</span>
    </td>
  );
}
