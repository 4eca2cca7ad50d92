import { repeat } from '../../../core/lists';
import { t } from '../../../i18n/index';
import { AREA_IDS } from '../../../learning/check';
import type { Child } from '../../../learning/progress';
import { cellsOf, type Cell, type Paper, type Row } from '../../../paper/paper';
import { checkYears, type Season, type Verdict } from '../../../progress/checks';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { groupLine } from './calendar-paper';

export interface Monitoring {
  readonly group: string;
  readonly age: number;
  readonly pupils: readonly Child[];
  /** The calendar year of its autumn. */
  readonly year: number;
  readonly seasons: readonly [Season, Season];
}

const SHADES: Record<Verdict, string> = { formed: '#dff3e3', forming: '#fff5d0', 'not-formed': '#fde0d8' };
const VERDICTS = Object.keys(SHADES) as Verdict[];
const AREAS = [...AREA_IDS, 'all'] as const;

export const schoolYearText = (year: number): string => t('paper:monitoring.year', { from: year, to: year + 1 });

export function monitoringPaper(store: ProgressStore, { group, age, pupils, year, seasons }: Monitoring): Paper {
  const columns = AREAS.flatMap((area) => seasons.map((season) => ({ area, season })));
  const verdicts = pupils.map(({ id }) => {
    const checks = checkYears(store, id).find((one) => one.year === year)?.seasons;
    return columns.map(
      ({ area, season }) => (area === 'all' ? checks?.[season] : checks?.[season]?.areas[area])?.verdict,
    );
  });
  const cellOf = (verdict?: Verdict): Cell =>
    verdict ? { text: t(`mastery:verdict.${verdict}`), shade: SHADES[verdict] } : { text: '–' };

  function totalOf(verdict: Verdict, column: number): string {
    const found = verdicts.flatMap((hers) => hers[column] ?? []);
    const some = found.filter((one) => one === verdict).length;
    return found.length === 0 ? '–' : `${some} (${Math.round((100 * some) / found.length)}%)`;
  }

  const head: Row[] = [
    [
      { text: t('paper:calendar.number'), rows: 2 },
      { text: t('reports:column.child'), rows: 2 },
      ...AREAS.map((area) => ({
        text: area === 'all' ? t('paper:monitoring.all') : t(`mastery:area.${area}`),
        columns: 2,
      })),
    ],
    cellsOf(...columns.map(({ season }) => t(`mastery:season.${season}`))),
  ];
  const rows: Row[] = [
    ...pupils.map((child, place) => [
      { text: String(place + 1), value: place + 1 },
      { text: playerName(child) },
      ...(verdicts[place] ?? []).map(cellOf),
    ]),
    ...VERDICTS.map((verdict) => [
      { text: t('paper:monitoring.total', { verdict: t(`mastery:verdict.${verdict}`) }), columns: 2, isStrong: true },
      ...cellsOf(...columns.map((_, column) => totalOf(verdict, column))),
    ]),
  ];
  return {
    title: t('paper:monitoring.title'),
    about: [`${groupLine(group, age)} · ${schoolYearText(year)}`],
    isLandscape: true,
    blocks: [
      { type: 'table', widths: [3, 12, ...repeat(8.5, columns.length)], head, rows, isDense: true },
      { type: 'note', text: t('paper:monitoring.key') },
      { type: 'note', text: t('mastery:check.caveat') },
      { type: 'text', text: t('paper:monitoring.signature') },
    ],
  };
}
