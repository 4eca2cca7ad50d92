import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { savePlan } from '../../../planning/plans';
import { queueOfGroup } from '../../../planning/queues';
import { planOf, today } from '../../../progress/assignments';
import type { Plan } from '../../../progress/kinds/plan';
import { Button, notify } from '../kit';
import type { PageProps } from '../page';
import { useGroup } from '../use-group';
import { PlanDays } from './plan-days';
import { QueueList } from './queue-list';
import { TermForm } from './term-form';

export function PlanPage({ store, lessons }: PageProps) {
  const { group, field, children } = useGroup(store);
  const [editedGroup, setEditedGroup] = useState<string | null>(null);
  const plan = planOf(store, group);

  function save(changed: Plan, news = t('plan:saved')): void {
    notify(news, savePlan(store, group, changed));
    setEditedGroup(null);
  }

  return (
    <>
      <div class="desk-row spread bottom">
        <div class="desk-stack tight">
          <h2>{t('plan:title')}</h2>
          <p class="desk-muted">{t('plan:about')}</p>
        </div>
        {field}
      </div>
      <details class="desk-card plan-queue">
        <summary>{t('desk:queue.ofGroup')}</summary>
        <QueueList store={store} lessons={lessons} queue={queueOfGroup(store, group)} />
      </details>
      {plan && editedGroup !== group ? (
        <>
          <div class="desk-row">
            <Button icon="calendar" label={t('plan:term.change')} onClick={() => setEditedGroup(group)} />
            <Button
              look="danger"
              label={t('plan:delete')}
              onClick={() => save({ ...plan, deleted: true }, t('plan:deleted'))}
            />
          </div>
          <PlanDays key={group} plan={plan} lessons={lessons} today={today(store)} onChange={save} />
        </>
      ) : (
        <TermForm
          key={group}
          plan={plan}
          pupils={children}
          lessons={lessons}
          today={today(store)}
          onSave={save}
          onCancel={() => setEditedGroup(null)}
        />
      )}
    </>
  );
}
