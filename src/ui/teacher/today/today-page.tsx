import { useMemo } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { isFamily } from '../../../planning/family';
import { today } from '../../../progress/assignments';
import { startOfDay } from '../../../progress/calendar';
import { openReporter } from '../../../progress/report';
import { mayChangeChildren, useServices } from '../../kit/services';
import { dayText } from '../dates';
import { FamilyPage } from '../family/family-page';
import { HomeworkCard } from '../homework/homework-card';
import type { PageProps } from '../page';
import { Welcome } from '../progress/welcome';
import { useGroup } from '../use-group';
import { ChildRow } from './child-row';
import { PlannedCard } from './planned-card';
import './today.css';

export function TodayPage(props: PageProps) {
  const { store, goTo, childId } = props;
  const isHome = !mayChangeChildren(useServices());
  const siblings = store.children().filter(({ id }) => (childId ? id === childId : isHome || isFamily(store)));
  if (siblings.length > 0) return <FamilyPage {...props} siblings={siblings} />;
  return store.children().length === 0 ? <Welcome goTo={goTo} /> : <GroupDay {...props} />;
}

function GroupDay(props: PageProps) {
  const { store } = props;
  const { group, field, children } = useGroup(store);
  const reportOf = useMemo(() => openReporter(store), [store]);

  const reports = children.map((child) => reportOf(child, startOfDay(today(store))));

  return (
    <>
      <div class="desk-row spread bottom">
        <h2>{dayText(today(store), 'full')}</h2>
        {field}
      </div>
      <PlannedCard {...props} group={group} pupils={children} />
      <section class="desk-card">
        <div class="desk-stack tight">
          <h3>{t('plan:today.children')}</h3>
          <p class="desk-muted">{t('plan:today.order')}</p>
        </div>
        <ul class="desk-list">
          {reports.map((report) => (
            <ChildRow key={report.child.id} {...props} report={report} />
          ))}
        </ul>
      </section>
      <HomeworkCard store={store} lessons={props.lessons} pupils={children} />
    </>
  );
}
