import './family.css';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { today } from '../../../progress/assignments';
import { openReporter } from '../../../progress/report';
import { mayChangeChildren, useServices } from '../../kit/services';
import { ChildLabel } from '../kit';
import { NotesCard } from '../notes/notes-card';
import type { PageProps } from '../page';
import { CanDo, thingToDo } from './abilities';
import { DayCard } from './day-card';
import { Keepsakes } from './keepsakes';
import { RecentDays } from './recent-days';

/** A parent's page, for one of these children at a time. */
export function FamilyPage({ siblings, ...props }: PageProps & { readonly siblings: readonly Child[] }) {
  const { store, lessons } = props;
  const services = useServices();
  const [wanted, setWanted] = useState(services.preferences.current.peek().lastChild);
  const child = siblings.find(({ id }) => id === wanted) ?? at(siblings, 0);
  const report = useMemo(() => openReporter(store), [store])(child, 0);

  return (
    <>
      <div class="desk-row spread">
        <h2 class="report-name">
          <ChildLabel child={child} />
        </h2>
        <div class="desk-row">
          {siblings
            .filter((one) => one !== child)
            .map((one) => (
              <button key={one.id} type="button" class="desk-button" onClick={() => setWanted(one.id)}>
                <ChildLabel child={one} />
              </button>
            ))}
        </div>
      </div>
      <div class="desk-columns family-cards">
        <DayCard {...props} child={child} siblings={siblings} />
        <section class="desk-card">
          <h3>{t('family:days.title')}</h3>
          <RecentDays visits={report.history.visits} today={today(store)} />
        </section>
        <section class="desk-card">
          <h3>{t('family:can.title')}</h3>
          <CanDo report={report} />
        </section>
        <section class="desk-card report-next">
          <h3>{t('family:together')}</h3>
          <p>{thingToDo(report, lessons, store)}</p>
        </section>
      </div>
      <Keepsakes key={child.id} store={store} report={report} />
      {mayChangeChildren(services) && <NotesCard store={store} child={child} />}
    </>
  );
}
