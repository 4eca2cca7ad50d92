import './mastery.css';
import { t } from '../../../i18n/index';
import { withinSpan } from '../../../learning/skill-summary';
import type { Level, Skill } from '../../../learning/skills';
import type { ChildReport } from '../../../progress/report';
import { dateText } from '../dates';

interface Item {
  readonly skill: Skill;
  readonly text: string;
  readonly note: string;
}

const nameAt = (skill: Skill, level: Level) =>
  t('mastery:skillAt', { skill: t(`reports:skills.${skill}.name`), level });

/** What is secure, what is being practised and what is due. It says how things stand now, whatever the period. */
export function MasteryCard({ report: { summaries } }: { readonly report: ChildReport }) {
  const secure = summaries.flatMap(({ skill, secure }) => (secure ? { skill, ...secure } : []));
  const lists: Readonly<Record<string, readonly Item[]>> = {
    secure: secure.map(({ skill, level, reviewAt, isDue }) => ({
      skill,
      text: t(`mastery:can.${skill}.${withinSpan(skill, level)}`),
      note: [nameAt(skill, level), ...(isDue ? [] : [t('mastery:reviewOn', { date: dateText(reviewAt, 'day') })])].join(
        '; ',
      ),
    })),
    practising: summaries.flatMap(({ skill, practising: now }) =>
      now
        ? { skill, text: nameAt(skill, now.level), note: t('mastery:tries', { right: now.right, all: now.all }) }
        : [],
    ),
    due: secure.flatMap(({ skill, level, reviewAt, isDue }) =>
      isDue
        ? { skill, text: nameAt(skill, level), note: t('mastery:dueSince', { date: dateText(reviewAt, 'day') }) }
        : [],
    ),
  };
  return (
    <section class="desk-card">
      <h3>{t('mastery:title')}</h3>
      <div class="mastery-lists">
        {Object.entries(lists).map(([name, items]) => (
          <div key={name} data-mastery={name}>
            <h4>{t(`mastery:${name}`)}</h4>
            {items.length === 0 && <p class="desk-muted">{t(name === 'due' ? 'mastery:noneDue' : 'mastery:none')}</p>}
            {items.length > 0 && (
              <ul>
                {items.map(({ skill, text, note }) => (
                  <li key={skill}>
                    {text} <span class="desk-muted">{note}</span>
                  </li>
                ))}
              </ul>
            )}
            {name === 'due' && items.length > 0 && <p class="desk-muted">{t('mastery:dueAbout')}</p>}
          </div>
        ))}
      </div>
      <p class="desk-muted">{t('mastery:about')}</p>
    </section>
  );
}
