import type { LessonEntry } from '../../../course/lesson';
import { curriculumCode } from '../../../progress/reports/curriculum';
import { SKILLS, skillsAt, type Skill } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { everyLesson } from '../../../files/own-lessons';
import { citesStandards } from '../../kit/standards';
import { LevelChip } from './level-chip';

interface Props {
  readonly report: ChildReport;
}

/** More would not fit the printed page, nor be acted on. */
const MOST_SLIPS = 2;
const MOST_SKILLS = 4;

export function Totals({ report: { seen, completed } }: Props) {
  const totals = {
    sessions: seen.sessions,
    minutes: seen.minutes,
    answers: seen.tally.all,
    firstTry: seen.tally['first-try'],
    lessons: completed.length,
  };
  return (
    <dl class="report-totals">
      {Object.entries(totals).map(([name, total]) => (
        <div key={name}>
          <dt>{t(`reports:column.${name}`)}</dt>
          <dd>{total}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Noticed({ report: { child, seen } }: Props) {
  const steady = SKILLS.filter((skill) => seen.skills[skill].footing === 'steady');
  const sentences = [
    steady
      .slice(0, MOST_SKILLS)
      .map((skill) => t(`reports:skills.${skill}.can`))
      .join(' '),
    seen.needsHelp
      .slice(0, MOST_SKILLS)
      .map((skill) => t(`reports:skills.${skill}.notYet`))
      .join(' '),
    ...seen.slips.slice(0, MOST_SLIPS).map((slip) => t(`reports:slips.${slip}.may`)),
  ].filter(Boolean);
  return (
    <>
      <h3>{t('reports:noticed.title')}</h3>
      {(sentences.length > 0 ? sentences : [t('reports:noticed.nothing')]).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {child.pinnedLevel && <p>{t('reports:noticed.pinned', { level: child.pinnedLevel })}</p>}
    </>
  );
}

/** Those that are taught at her level, and any other that she has met. */
export const skillsOf = ({ seen, summaries }: ChildReport): Skill[] =>
  summaries.flatMap(({ skill, secure, practising }) =>
    (secure ?? practising ?? skillsAt(seen.level).includes(skill)) ? skill : [],
  );

export function SkillTable({ report }: Props) {
  const { seen, summaries } = report;
  return (
    <table class="desk-table skill-table">
      <thead>
        <tr>
          <th scope="col">{t('reports:column.skill')}</th>
          <th scope="col">{t('reports:column.level')}</th>
          <th scope="col" class="extra">
            {t('mastery:secure')}
          </th>
          <th scope="col">{t('reports:column.firstTry')}</th>
          {citesStandards() && (
            <th scope="col" class="extra">
              {t('reports:column.code')}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {skillsOf(report).map((skill) => {
          const { level, footing, tally } = seen.skills[skill];
          const secure = summaries.find((summary) => summary.skill === skill)?.secure;
          return (
            <tr key={skill}>
              <th scope="row">
                {t(`reports:skills.${skill}.name`)}{' '}
                <span class="desk-muted extra">{t(`reports:skills.${skill}.about`)}</span>
              </th>
              <td>
                <LevelChip level={level} footing={footing} />{' '}
                {footing !== 'unseen' && <span class="visually-hidden">{level}, </span>}
                <span class="skill-footing">{t(`reports:footing.${footing}`)}</span>
              </td>
              <td class="extra">
                {secure ? t('reports:level', { level: secure.level }) : '–'}
                {secure?.isDue && ` (${t('mastery:dueShort')})`}
              </td>
              <td>{tally.all > 0 ? t('reports:outOf', { some: tally['first-try'], all: tally.all }) : '–'}</td>
              {citesStandards() && <td class="extra">{footing === 'unseen' ? '–' : curriculumCode(skill, level)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export const lessonsCompleted = ({ completed }: ChildReport, store: ProgressStore): LessonEntry[] =>
  everyLesson(store).filter(({ id }) => completed.includes(id));
