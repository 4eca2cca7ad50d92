import { stickerUrl } from '../../art/stickers';
import type { Lesson } from '../../course/lesson';
import { inLanguage, t } from '../../platform/i18n';
import { LESSONS } from '../../platform/lessons';
import { Avatar, Icon } from '../pictures';

const COLUMNS = 6;
const ROWS = Math.ceil(LESSONS.length / COLUMNS);

/** The road winds: every second row runs from right to left. In percent of the map. */
function placeOf(index: number) {
  const row = Math.floor(index / COLUMNS);
  const column = row % 2 === 0 ? index % COLUMNS : COLUMNS - 1 - (index % COLUMNS);
  return { x: ((column + 0.5) * 100) / COLUMNS, y: ((row + (column % 2 === 0 ? 0.46 : 0.54)) * 100) / ROWS };
}

const ROAD = LESSONS.map((_, index) => {
  const to = placeOf(index);
  if (index === 0) return `M${to.x} ${to.y}`;
  const from = placeOf(index - 1);
  const middle = from.x === to.x ? to.x + Math.sign(to.x - 50) * 6 : (from.x + to.x) / 2;
  return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}).join('');

interface Props {
  readonly done: readonly string[];
  readonly next: Lesson | undefined;
  readonly avatar: string | undefined;
  readonly onLesson: (lesson: Lesson) => void;
}

/** Every lesson is open. A sticker is pale until it is earned. */
export function CourseMap({ done, next, avatar, onLesson }: Props) {
  return (
    <nav class="course-map" aria-label={t('app:map')} style={{ '--rows': ROWS }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="road-edge" d={ROAD} />
        <path class="road" d={ROAD} />
        <path class="road-steps" d={ROAD} />
      </svg>
      {LESSONS.map((lesson, index) => {
        const { x, y } = placeOf(index);
        const isDone = done.includes(lesson.id);
        const label = t(isDone ? 'app:lessonDone' : 'app:lesson', {
          title: inLanguage(lesson.title),
          level: lesson.level,
        });
        return (
          <button
            key={lesson.id}
            type="button"
            class="stop"
            style={{ left: `${x}%`, top: `${y}%` }}
            data-done={isDone}
            aria-current={lesson === next ? 'step' : undefined}
            aria-label={label}
            title={label}
            onClick={() => onLesson(lesson)}
          >
            <img src={stickerUrl(lesson.sticker)} alt="" draggable={false} />
            {isDone && (
              <span class="stop-badge">
                <Icon name="check" />
              </span>
            )}
            {lesson === next && avatar && (
              <span class="stop-walker">
                <Avatar id={avatar} />
              </span>
            )}
          </button>
        );
      })}
    </nav>
  );
}
