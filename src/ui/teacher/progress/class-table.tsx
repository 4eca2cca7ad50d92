import { SKILLS } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import { dateText } from '../dates';
import { ChildLabel } from '../kit';
import { FootingKey, LevelChip } from './level-chip';

interface Props {
  readonly reports: readonly ChildReport[];
  readonly onOpen: (childId: string) => void;
}

export function ClassTable({ reports, onOpen }: Props) {
  return (
    <section class="desk-card">
      <div class="desk-stack tight">
        <h3>{t('reports:table.title')}</h3>
        <p class="desk-muted">{t('reports:table.about')}</p>
      </div>
      <FootingKey />
      <table class="desk-table class-table">
        <thead>
          <tr>
            <th scope="col">{t('reports:column.child')}</th>
            {SKILLS.map((skill) => (
              <th key={skill} scope="col" class="skill">
                <span>{t(`reports:skills.${skill}.name`)}</span>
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
          {reports.map(({ child, seen }) => (
            <tr key={child.id}>
              <th scope="row">
                <button type="button" class="report-link" onClick={() => onOpen(child.id)}>
                  <ChildLabel child={child}>
                    {child.pinnedLevel && t('desk:child.pinned', { level: child.pinnedLevel })}
                  </ChildLabel>
                </button>
              </th>
              {SKILLS.map((skill) => {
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
              <td class="extra">{seen.tally.all}</td>
              <td class="extra">{seen.minutes}</td>
              <td class="extra">{seen.lastPlayed === null ? '–' : dateText(seen.lastPlayed, 'day')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
