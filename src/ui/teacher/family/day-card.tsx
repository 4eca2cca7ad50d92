import { inLanguage, t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import {
  allowMore,
  EXTRA_MINUTES,
  isDayOver,
  minutesADay,
  minutesToday,
  setMinutesAtHome,
} from '../../../planning/days-end';
import { changeRoutine } from '../../../planning/routine';
import { freePlayFor } from '../../child/home/current-child';
import { mayChangeChildren, useServices } from '../../kit/services';
import { Button, Select } from '../kit';
import type { PageProps } from '../page';
import { nextLessonOf } from '../today/next-for';

interface Props extends PageProps {
  readonly child: Child;
  readonly siblings: readonly Child[];
}

const MINUTES = [10, 15, 20, 30, 45, 60];

export function DayCard({ store, lessons, play, child, siblings }: Props) {
  const services = useServices();
  const lesson = nextLessonOf(services, lessons, child);
  const played = Math.round(minutesToday(store, child.id));
  const [youngest = child] = [...siblings].sort((a, b) => (a.age ?? Infinity) - (b.age ?? Infinity) || 0);
  const isOver = isDayOver(store, child.id);
  const isHome = services.classroom?.role === 'home';

  return (
    <section class="desk-card">
      <h3>{t('desk:pages.today')}</h3>
      <p>
        {t(played > 0 ? 'family:day.played' : 'family:day.notYet', { count: played })}{' '}
        {isOver ? t('family:day.over') : lesson && t('family:day.next', { lesson: inLanguage(lesson.title) })}
      </p>
      <div class="desk-row">
        {isOver && (
          <Button
            icon="plus"
            label={t('goodbye:more', { count: EXTRA_MINUTES })}
            onClick={() => allowMore(store, child.id)}
          />
        )}
        {lesson && !isOver && (
          <Button
            look="primary"
            icon="play"
            label={t('app:play')}
            onClick={() => play({ kind: 'lesson', lesson }, [child.id])}
          />
        )}
        {lesson && siblings.length > 1 && (
          <Button
            icon="team"
            label={t('family:day.share')}
            onClick={() =>
              play(
                freePlayFor(services, youngest, lesson.game),
                siblings.map(({ id }) => id),
              )
            }
          />
        )}
      </div>
      {(isHome || mayChangeChildren(services)) && (
        <div class="desk-stack tight">
          <Select
            label={t('family:day.minutes')}
            value={minutesADay(store, child.id)}
            options={[
              [null, t('family:day.unlimited')],
              ...MINUTES.map((count) => [count, t('family:minutes', { count })] as const),
            ]}
            onChange={(minutes) =>
              isHome ? setMinutesAtHome(store, child.id, minutes) : changeRoutine(store, child.id, { minutes })
            }
          />
          <p class="desk-muted">{t('family:day.about')}</p>
        </div>
      )}
    </section>
  );
}
