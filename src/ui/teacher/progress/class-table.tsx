import { SKILLS } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import { dateText } from '../dates';
import { ChildLabel } from '../kit';
import { FootingKey, LevelChip } from './level-chip';
import { skillsOf } from './report-parts';

interface Props {
  readonly reports: readonly ChildReport[];
  readonly onOpen: (childId: string) => void;
}

export function ClassTable({ reports, onOpen }: Props) {
  const met = new Set(reports.flatMap(skillsOf));
  const skills = SKILLS.filter((skill) => met.has(skill));
  return (
    <section class="desk-card">
      <div class="desk-stack tight">
        <h3>{t('reports:table.title')}</h3>
        <p class="desk-muted">{t('reports:table.about')}</p>
      </div>
      <FootingKey />
      <div class="report-scroll" role="group" tabIndex={0} aria-label={t('reports:table.title')}>
        <table class="desk-table class-table">
          <thead>
            <tr>
              <th scope="col">{t('reports:column.child')}</th>
              {skills.map((skill) => (
                <th key={skill} scope="col" class="skill">
                  <span>{t(`reports:skills.${skill}.name`)}</span>
                </th>
              ))}
              {['secure', 'due'].map((column) => (
                <th key={column} scope="col" class="skill">
                  <span>{t(`mastery:${column}`)}</span>
                </th>
              ))}
              {['answers', 'minutes', 'lastPlayed'].map((column) => (
                <th key={column} scope="col" class="extra">
                  {t(`reports:column.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {reports.map(({ child, seen, summaries }) => (
              <tr key={child.id}>
                <th scope="row">
                  <button type="button" class="report-link" onClick={() => onOpen(child.id)}>
                    <ChildLabel child={child}>
                      {child.pinnedLevel && t('desk:child.pinned', { level: child.pinnedLevel })}
                    </ChildLabel>
                  </button>
                </th>
                {skills.map((skill) => {
                  const { level, footing } = seen.skills[skill];
                  return (
                    <td key={skill} class="skill">
                      <LevelChip level={level} footing={footing} />
                      <span class="visually-hidden">
                        {footing !== 'unseen' && `${t('reports:level', { level })}, `}
                        {t(`reports:footing.${footing}`)}
                      </span>
                    </td>
                  );
                })}
                <td class="skill">{summaries.filter(({ secure }) => secure).length}</td>
                <td class="skill">{summaries.filter(({ secure }) => secure?.isDue).length}</td>
                <td class="extra">{seen.tally.all}</td>
                <td class="extra">{seen.minutes}</td>
                <td class="extra">{seen.lastPlayed === null ? '–' : dateText(seen.lastPlayed, 'day')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
