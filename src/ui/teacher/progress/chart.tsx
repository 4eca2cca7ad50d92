import { useMemo } from 'preact/hooks';
import { OUTCOMES } from '../../../learning/attempt';
import { startingEstimates } from '../../../learning/estimates';
import { timeline } from '../../../progress/reports/timeline';
import { LEVELS, type Level } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import { dayOf } from '../../../progress/calendar';
import { dateText } from '../dates';
import './chart.css';

const MOST_DATES = 4;

/** From the top of the levels' lane, as a percentage. */
const depthOf = (level: Level) => (100 * (LEVELS.length - level + 1)) / (LEVELS.length + 1);

/** Her level over time, above bars of how her answers went. It is HTML, so that its words keep their size. */
export function Chart({ report: { child, history, since, until } }: { readonly report: ChildReport }) {
  const stretches = useMemo(() => {
    const attempts = history.attempts.filter(({ at }) => at < until);
    return timeline({ ...history, attempts, start: startingEstimates(child.age) }, since, dayOf);
  }, [history, child.age, since, until]);
  if (stretches.length === 0) return <p class="desk-muted">{t('reports:noAnswers')}</p>;
  const most = Math.max(...stretches.map(({ tally }) => tally.all));
  const datedEvery = Math.ceil(stretches.length / MOST_DATES);

  return (
    <div class="desk-stack tight">
      <div class="chart">
        <svg viewBox={`0 0 ${stretches.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={stretches.map(({ level }, place) => `${place + 0.5},${depthOf(level)}`).join(' ')} />
        </svg>
        <ol class="desk-list">
          {stretches.map(({ from, tally, level }, place) => {
            const day = dateText(from, 'day');
            return (
              <li key={place}>
                <span class="visually-hidden">
                  {t('reports:chart.point', { day, level, first: tally['first-try'], all: tally.all })}
                </span>
                <div class="chart-lane" aria-hidden="true">
                  <strong style={{ top: `${depthOf(level)}%` }}>{level}</strong>
                </div>
                <div class="chart-bar" aria-hidden="true">
                  {OUTCOMES.map((outcome) => (
                    <i key={outcome} class={outcome} style={{ height: `${(80 * tally[outcome]) / most}%` }} />
                  ))}
                  <small>{tally.all}</small>
                </div>
                <div class="chart-day" aria-hidden="true">
                  {place % datedEvery === Math.floor((datedEvery - 1) / 2) && day}
                </div>
              </li>
            );
          })}
        </ol>
      </div>
      <ul class="desk-list desk-row report-key chart-key">
        <li>
          <i class="level" /> {t('reports:column.level')}
        </li>
        {OUTCOMES.map((outcome) => (
          <li key={outcome}>
            <i class={outcome} /> {t(`reports:outcome.${outcome}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
