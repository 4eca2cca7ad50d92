import { useState } from 'preact/hooks';
import { stickerUrl } from '../../../art/stickers';
import { placeUrl } from '../../../art/story-pictures';
import { unique } from '../../../core/lists';
import { lessonsIn } from '../../../course/units';
import { COURSE } from '../../../files/course-index';
import { t } from '../../../i18n/index';
import { finishedUnits, type FinishedUnit } from '../../../planning/days-played';
import { seasonOf } from '../../../progress/checks';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { Avatar, Guide } from '../../kit/pictures';
import { dayText } from '../dates';
import { PrintButton, Select } from '../kit';
import { Portfolio, yearText } from './portfolio';

interface Props {
  readonly store: ProgressStore;
  readonly report: ChildReport;
}

/** What there is to show for a year. */
export function Keepsakes({ store, report }: Props) {
  const { child, history, completed } = report;
  const played = unique(history.visits.map(({ at }) => seasonOf(at).year)).sort();
  const [year, setYear] = useState(played[played.length - 1] ?? seasonOf(store.now() / 1000).year);
  const units = finishedUnits(COURSE, completed, history.visits);
  return (
    <section class="desk-card">
      <h3>{t('family:keep.title')}</h3>
      <div class="desk-row bottom">
        {played.length > 1 && (
          <Select
            label={t('reports:period.label')}
            value={year}
            options={played.map((one) => [one, yearText(one)] as const)}
            onChange={setYear}
          />
        )}
        <PrintButton
          label={t('family:portfolio.print')}
          sheets={() => <Portfolio store={store} report={report} year={year} units={units} />}
        />
      </div>
      {units.length === 0 && <p class="desk-muted">{t('family:keep.none')}</p>}
      {units.map((finished) => {
        const title = t(`app:say.unit.${finished.unit.id}`);
        return (
          <div key={title} class="desk-line family-unit">
            <p>
              <img src={placeUrl(finished.unit.id)} alt="" /> <strong>{title}</strong>
            </p>
            <PrintButton
              label={t('family:certificate.title')}
              about={title}
              sheets={() => <Certificate child={child} {...finished} />}
            />
          </div>
        );
      })}
    </section>
  );
}

function Certificate({ child, unit, day }: FinishedUnit & Pick<ChildReport, 'child'>) {
  const name = playerName(child);
  return (
    <section class="desk-sheet">
      <div class="certificate">
        <p>{t('app:title')}</p>
        <h3>{t('family:certificate.title')}</h3>
        <div class="certificate-pictures">
          <Avatar id={child.avatar} />
          <img src={placeUrl(unit.id)} alt="" />
          <Guide mood="cheer" />
        </div>
        <p>{t('family:certificate.awarded')}</p>
        <strong class="certificate-name" data-long={name.length > 30}>
          {name}
        </strong>
        <p>{t('family:certificate.for', { unit: t(`app:say.unit.${unit.id}`), idea: t(`course:idea.${unit.id}`) })}</p>
        <div class="certificate-stickers">
          {lessonsIn(unit, COURSE).map(({ id, sticker }) => (
            <img key={id} src={stickerUrl(sticker)} alt="" />
          ))}
        </div>
        <div class="certificate-foot">
          <span>{day ? dayText(day, 'date') : t('reports:column.date')}</span>
          <span>{t('family:certificate.signed')}</span>
        </div>
      </div>
    </section>
  );
}
