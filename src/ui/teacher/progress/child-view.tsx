import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { stickerUrl } from '../../../art/stickers';
import { inLanguage, t } from '../../../i18n/index';
import { queueOfChild } from '../../../planning/queues';
import type { ChildReport } from '../../../progress/report';
import type { Member } from '../../../progress/members';
import { codeOf } from '../../../progress/apply-code';
import { change } from '../children/change';
import { ChildEditor } from '../children/child-editor';
import { LessonField, LevelField } from '../children/fields';
import { Button, ChildLabel } from '../kit';
import { NotesCard } from '../notes/notes-card';
import type { PageProps } from '../page';
import { QueueList } from '../plan/queue-list';
import { adviceFor } from './advice';
import { AttemptList } from './attempt-list';
import { Chart } from './chart';
import { ChecksCard } from './checks-card';
import { AssignButton } from './class-advice';
import { MasteryCard } from './mastery-card';
import { lessonsCompleted, Noticed, SkillTable, Totals } from './report-parts';
import { TakeAway } from './take-away';

interface Props extends PageProps {
  readonly child: Member;
  readonly report: ChildReport;
  readonly periodField: ComponentChildren;
}

export function ChildView({ store, lessons, goTo, play, child, report, periodField }: Props) {
  const [isEditing, setEditing] = useState(false);
  const advice = adviceFor(report, lessons, store);
  const completed = lessonsCompleted(report, store);

  return (
    <>
      <div class="desk-row">
        <Button look="quiet" icon="back" label={t('desk:children.all')} onClick={() => goTo('progress')} />
      </div>
      <div class="desk-row spread bottom">
        <h2 class="report-name">
          <ChildLabel child={child}>{child.group}</ChildLabel>
        </h2>
        <div class="desk-row bottom">
          {periodField}
          <TakeAway store={store} lessons={lessons} reports={[report]} />
          {!import.meta.env.PACKAGED && !child.archived && (
            <Button label={t('reports:familyPage')} onClick={() => goTo('today', child.id)} />
          )}
          <Button label={t('desk:act.edit')} onClick={() => setEditing(true)} />
        </div>
      </div>
      <Totals report={report} />
      <div class="desk-columns">
        <section class="desk-card">
          <Noticed report={report} />
        </section>
        <section class="desk-card report-next">
          <h3>{t('reports:next.title')}</h3>
          <p>{advice.text}</p>
          <AssignButton store={store} lesson={advice.lesson} pupils={[child]} />
        </section>
      </div>
      <MasteryCard report={report} />
      <ChecksCard store={store} play={play} child={child.id} />
      <section class="desk-card">
        <h3>{t('reports:chart.title')}</h3>
        <Chart report={report} />
      </section>
      <section class="desk-card">
        <h3>{t('reports:skillsTitle')}</h3>
        <SkillTable report={report} />
        <div class="desk-columns">
          <LevelField
            value={child.pinnedLevel}
            onChange={(pinnedLevel) => change(store, [child], { pinnedLevel }, 'saved')}
          />
          <LessonField
            lessons={lessons}
            value={child.nextLesson}
            onChange={(nextLesson) => change(store, [child], { nextLesson }, 'saved')}
          />
        </div>
        <p class="desk-muted">
          {t('backups:code.label')}: <strong>{codeOf(store, child)}</strong>
        </p>
      </section>
      <div class="desk-columns">
        <section class="desk-card">
          <h3>{t('desk:queue.title')}</h3>
          <QueueList store={store} lessons={lessons} queue={queueOfChild(store, child)} />
        </section>
        <NotesCard store={store} child={child} />
      </div>
      {completed.length > 0 && (
        <section class="desk-card">
          <h3>{t('reports:column.lessons')}</h3>
          <ul class="desk-list report-stickers">
            {completed.map(({ id, sticker, title }) => (
              <li key={id}>
                <img src={stickerUrl(sticker)} alt="" /> {inLanguage(title)}
              </li>
            ))}
          </ul>
        </section>
      )}
      <AttemptList attempts={report.seen.attempts} />
      {isEditing && (
        <ChildEditor
          store={store}
          lessons={lessons}
          child={child}
          onClose={() => setEditing(false)}
          onRecord={() => goTo('voice', child.id)}
        />
      )}
    </>
  );
}
