import { at } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { rowsOf } from '../../../planning/plans';
import { isAway } from '../../../planning/routine';
import { plannedFor, planOf, today } from '../../../progress/assignments';
import { freePlayFor } from '../../child/home/current-child';
import type { PlayRequest } from '../../child/play-request';
import { useServices } from '../../kit/services';
import { dayText } from '../dates';
import { Button } from '../kit';
import type { PageProps } from '../page';
import { describeEntry, gameOfEntry, lessonOfEntry } from '../plan/entries';

interface Props extends PageProps {
  readonly group: string;
  readonly pupils: readonly Child[];
}

/** Today's entry in the group's plan, or else the next one. */
export function PlannedCard({ store, lessons, group, pupils, goTo, play, gather }: Props) {
  const services = useServices();
  const plan = planOf(store, group);
  const { day, entry } =
    (plan ? rowsOf(plan) : []).find(
      (row) => row.day && row.day >= today(store) && describeEntry(row.entry, lessons).kind !== 'free',
    ) ?? {};
  if (!day || !entry)
    return (
      <section class="desk-card">
        <p>{t(plan ? 'plan:today.over' : 'plan:today.none')}</p>
        <div class="desk-row">
          <Button icon="team" label={t('plan:today.together')} onClick={() => gather()} />
          <Button icon="calendar" label={t(plan ? 'plan:today.open' : 'plan:term.make')} onClick={() => goTo('plan')} />
        </div>
      </section>
    );

  const { title, note, goal, picture } = describeEntry(entry, lessons);
  const [lesson, game] = [lessonOfEntry(entry, lessons), gameOfEntry(entry)];
  const request: PlayRequest = lesson
    ? { kind: 'lesson', lesson }
    : game
      ? freePlayFor(services, at(pupils, 0), game)
      : { kind: 'activity', activity: 'check' };
  const isToday = day === today(store);
  const present = pupils.filter(({ id }) => !isAway(store, id));
  const done = present.filter((child) => !plannedFor(store, child)).length;

  return (
    <section class="desk-card today-planned">
      <img src={picture} alt="" />
      <div class="desk-stack tight">
        <p class="desk-muted">
          {isToday ? note : `${t('plan:today.next', { day: dayText(day, 'weekdayAndDay') })} · ${note}`}
        </p>
        <h3>{title}</h3>
        <p>{goal}</p>
        {isToday && <p class="desk-muted">{t('desk:queue.done', { done, all: present.length })}</p>}
      </div>
      <div class="desk-row">
        <Button look="primary" icon="play" label={t('plan:today.start')} onClick={() => play(request)} />
        <Button icon="team" label={t('plan:today.together')} onClick={() => gather(lesson?.id ?? game)} />
      </div>
    </section>
  );
}
