import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { today } from '../../../progress/assignments';
import { openReporter } from '../../../progress/report';
import { byName, groupsOf } from '../children/fields';

import { Select } from '../kit';
import type { PageProps } from '../page';
import { ChildView } from './child-view';
import { ClassAdvice } from './class-advice';
import { ClassTable } from './class-table';
import { LessonGrid } from './lesson-grid';
import './progress.css';
import { TakeAway } from './take-away';
import { usePeriod } from './use-period';
import { Welcome } from './welcome';

export function ProgressPage(props: PageProps) {
  const { store, lessons, childId, goTo } = props;
  const { field: periodField, since, until } = usePeriod(today(store));
  const [wantedGroup, setGroup] = useState<string | null>(null);
  const reportOf = useMemo(() => openReporter(store), [store]);

  const child = store.members().find(({ id, deleted }) => id === childId && !deleted);
  if (child)
    return (
      <ChildView
        key={child.id}
        {...props}
        child={child}
        report={reportOf(child, since, until)}
        periodField={periodField}
      />
    );
  if (store.children().length === 0) return <Welcome goTo={goTo} />;

  const groups = groupsOf(store.children());
  const group = groups.find((one) => one === wantedGroup) ?? null;
  const shown = store.children().filter((one) => group === null || one.group === group);
  const reports = byName(shown).map((one) => reportOf(one, since, until));
  const open = (id: string) => goTo('progress', id);

  return (
    <>
      <div class="desk-row spread bottom">
        <div class="desk-stack tight">
          <h2>{t('desk:pages.progress')}</h2>
          <p class="desk-muted">{t('reports:about')}</p>
        </div>
        <div class="desk-row bottom report-tools">
          {groups.length > 1 && (
            <Select
              label={t('desk:child.group')}
              value={group}
              options={[
                [null, t('desk:children.all')],
                ...groups.map((one) => [one, one || t('desk:children.noGroup')] as const),
              ]}
              onChange={setGroup}
            />
          )}
          {periodField}
          <TakeAway store={store} lessons={lessons} reports={reports} />
        </div>
      </div>
      <ClassTable reports={reports} onOpen={open} />
      {reports.some(({ seen }) => seen.lastPlayed !== null) && (
        <ClassAdvice store={store} lessons={lessons} reports={reports} onOpen={open} />
      )}
      <LessonGrid store={store} lessons={lessons} reports={reports} />
    </>
  );
}
