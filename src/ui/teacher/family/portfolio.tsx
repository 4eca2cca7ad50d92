import { stickerUrl } from '../../../art/stickers';
import { range, sum } from '../../../core/lists';
import { everyLesson } from '../../../files/own-lessons';
import { inLanguage, t } from '../../../i18n/index';
import { minutesByDay, type FinishedUnit } from '../../../planning/days-played';
import { notesOf } from '../../../planning/notes';
import { today } from '../../../progress/assignments';
import { startOfDay, type Day } from '../../../progress/calendar';
import { checkYears, seasonOf, SEASONS } from '../../../progress/checks';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { dayText } from '../dates';
import { ChildLabel } from '../kit';
import { noteHeading } from '../notes/notes-card';
import { CanDo } from './abilities';

interface Props {
  readonly store: ProgressStore;
  readonly report: ChildReport;
  /** The calendar year of its autumn. */
  readonly year: number;
  readonly units: readonly FinishedUnit[];
}

const AUGUST = 7;

export const yearText = (year: number): string => t('family:portfolio.year', { from: year, to: year + 1 });

export function Portfolio({ store, report, year, units }: Props) {
  const { child, history } = report;
  const isInYear = (day: Day | null) => day !== null && seasonOf(startOfDay(day)).year === year;
  const visits = history.visits.filter(({ at }) => seasonOf(at).year === year);
  const minutes = minutesByDay(visits);
  const lessons = everyLesson(store).filter(({ id }) => visits.some((one) => one.completed && one.lesson === id));
  const finished = units.filter(({ day }) => isInYear(day));
  const notes = notesOf(store, child.id).filter(({ day }) => isInYear(day));
  const checks = SEASONS.flatMap(
    (season) => checkYears(store, child.id).find((one) => one.year === year)?.seasons[season] ?? [],
  );
  const totals = {
    days: minutes.size,
    minutes: sum([...minutes.values()]),
    lessons: lessons.length,
    units: finished.length,
  };

  return (
    <section class="desk-sheet portfolio">
      <header>
        <h3>
          <ChildLabel child={child}>{`${t('family:portfolio.title')} · ${yearText(year)}`}</ChildLabel>
        </h3>
        <p class="desk-muted">{t('app:title')}</p>
      </header>
      <dl class="report-totals">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name}>
            <dt>{t(`family:portfolio.${name}`)}</dt>
            <dd>{total}</dd>
          </div>
        ))}
      </dl>
      <h4>{t('family:days.title')}</h4>
      <YearOfDays year={year} played={minutes} />
      <h4>{t('family:portfolio.can', { date: dayText(today(store), 'date') })}</h4>
      <CanDo report={report} />
      {checks.length > 0 && <h4>{t('family:portfolio.checks')}</h4>}
      {checks.map(({ season, level }) => (
        <p key={season}>
          {t(`mastery:season.${season}`)}: {t(`desk:levels.${level}`)}
        </p>
      ))}
      {finished.length > 0 && <h4>{t('family:portfolio.unitList')}</h4>}
      <p>{finished.map(({ unit }) => t(`course:idea.${unit.id}`)).join(' · ')}</p>
      {lessons.length > 0 && <h4>{t('family:portfolio.lessonList')}</h4>}
      <ul class="desk-list portfolio-lessons">
        {lessons.map(({ id, sticker, title }) => (
          <li key={id}>
            <img src={stickerUrl(sticker)} alt="" /> {inLanguage(title)}
          </li>
        ))}
      </ul>
      {notes.length > 0 && <h4>{t('desk:notes.title')}</h4>}
      {notes.reverse().map((note) => (
        <p key={note.address.name}>
          <span class="desk-muted">{noteHeading(note)}:</span> {note.text}
        </p>
      ))}
      <footer class="desk-muted">{t('family:portfolio.note')}</footer>
    </section>
  );
}

/** A row for each month, and a dot for each of its days. */
function YearOfDays({ year, played }: { readonly year: number; readonly played: ReadonlyMap<Day, number> }) {
  const dayAt = (month: number, date: number) => new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
  return (
    <div class="portfolio-year">
      {range(AUGUST, AUGUST + 11).map((month) => {
        const days = range(1, Number(dayAt(month + 1, 0).slice(-2))).map((date) => dayAt(month, date));
        return (
          <div key={month}>
            <span>{dayText(dayAt(month, 1), 'month')}</span>
            {days.map((day) => (
              <i key={day} data-played={played.has(day)} />
            ))}
            <strong>{days.filter((day) => played.has(day)).length || ''}</strong>
          </div>
        );
      })}
    </div>
  );
}
