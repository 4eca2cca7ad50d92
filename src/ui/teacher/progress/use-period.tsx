import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { addDays, startOfDay, type Day } from '../../../progress/calendar';
import { DateField, Select } from '../kit';

/** In days, today included; 0 is all time. */
const PERIODS = [0, 7, 30, 90, 'dates'] as const;

/** The period of a report, in seconds since 1970, and the fields that choose it. An empty date leaves that end open. */
export function usePeriod(today: Day) {
  const [choice, setChoice] = useState<(typeof PERIODS)[number]>(0);
  const [dates, setDates] = useState({ from: addDays(today, -29), to: today });
  const { from, to } = choice === 'dates' ? dates : { from: choice === 0 ? '' : addDays(today, 1 - choice), to: '' };
  const field = (
    <>
      <Select
        label={t('reports:period.label')}
        value={choice}
        options={PERIODS.map((one) => [one, t(`reports:period.${one}`)] as const)}
        onChange={setChoice}
      />
      {choice === 'dates' && (
        <>
          <DateField label={t('desk:dates.from')} value={from} onChange={(day) => setDates({ from: day, to })} />
          <DateField label={t('desk:dates.to')} value={to} onChange={(day) => setDates({ from, to: day })} />
          {to && to < from && (
            <p role="alert" class="desk-note error">
              {t('desk:dates.backwards')}
            </p>
          )}
        </>
      )}
    </>
  );
  return { field, since: from ? startOfDay(from) : 0, until: (to && startOfDay(addDays(to, 1))) || Infinity };
}
