import { useRef } from 'preact/hooks';
import { stickerUrl } from '../../../art/stickers';
import type { LessonEntry } from '../../../course/lesson';
import { at } from '../../../core/lists';
import { inLanguage, t } from '../../../i18n/index';
import { COURSE } from '../../../files/course-index';
import { useSize } from '../../kit/use-size';
import { Avatar, Glyph } from '../../kit/pictures';
import { windingRoad } from './road';

interface Props {
  readonly done: readonly string[];
  readonly next: LessonEntry | undefined;
  readonly avatar: string | undefined;
  readonly onLesson: (lesson: LessonEntry) => void;
}

/** Every lesson is open. A sticker is pale until it is earned. */
export function CourseMap({ done, next, avatar, onLesson }: Props) {
  const box = useRef<HTMLElement>(null);
  const { stops, pitch, path } = windingRoad(COURSE.length, useSize(box));
  return (
    <nav class="course-map" ref={box} aria-label={t('app:map')} style={{ '--pitch': `${pitch}px` }}>
      <svg aria-hidden="true">
        <path class="road-edge" d={path} />
        <path class="road" d={path} />
        <path class="road-steps" d={path} />
      </svg>
      {COURSE.map((lesson, index) => {
        const { x, y } = at(stops, index);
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
            style={{ left: `${x}px`, top: `${y}px` }}
            data-done={isDone}
            data-level={lesson.level}
            aria-current={lesson === next ? 'step' : undefined}
            aria-label={label}
            title={label}
            onClick={() => onLesson(lesson)}
          >
            <img loading="lazy" src={stickerUrl(lesson.sticker)} alt="" draggable={false} />
            {isDone && (
              <span class="stop-badge">
                <Glyph name="check" />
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
