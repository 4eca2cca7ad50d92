import type { Lesson } from '../../../course/lesson';
import { withoutIndex } from '../../../core/lists';
import { inLanguage, t } from '../../../i18n/index';
import { dequeue, enqueue, itemsOf, reorder, type Queue, type QueueItem } from '../../../planning/queues';
import type { ProgressStore } from '../../../progress/store';
import { IconButton, notify, Select } from '../kit';
import { lessonLabel } from '../lesson-label';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly queue: Queue;
}

export function QueueList({ store, lessons, queue }: Props) {
  const listed = itemsOf(store, queue).flatMap((item) =>
    lessons.filter(({ id }) => id === item.lesson).map(({ title }) => ({ ...item, title: inLanguage(title) })),
  );
  const others = lessons.filter(({ id }) => !listed.some(({ lesson }) => lesson === id));

  function moveUp(item: QueueItem, place: number): void {
    const rest = withoutIndex(listed, place);
    reorder(store, [...rest.slice(0, place - 1), item, ...rest.slice(place - 1)]);
  }

  return (
    <div class="desk-stack">
      <p class="desk-muted">{t('desk:queue.about')}</p>
      {listed.length > 0 && (
        <ol class="desk-list">
          {listed.map((item, place) => (
            <li key={item.lesson} class="desk-line">
              <span>
                <strong>
                  {place + 1}. {item.title}
                </strong>{' '}
                {queue.children.length > 1 && (
                  <span class="desk-muted">
                    {t('desk:queue.done', { done: queue.children.length - item.waiting, all: queue.children.length })}
                  </span>
                )}
              </span>
              <IconButton
                icon="up"
                label={`${t('desk:queue.earlier')}: ${item.title}`}
                disabled={place === 0}
                onClick={() => moveUp(item, place)}
              />
              <IconButton
                icon="close"
                label={`${t('desk:queue.remove')}: ${item.title}`}
                onClick={() => notify(t('desk:queue.removed'), dequeue(store, item))}
              />
            </li>
          ))}
        </ol>
      )}
      <Select
        label={t('desk:queue.add')}
        value={null}
        options={[[null, t('desk:queue.choose')], ...others.map((one) => [one.id, lessonLabel(one)] as const)]}
        onChange={(id) => id && notify(t('desk:queue.added'), enqueue(store, queue, id))}
      />
    </div>
  );
}
