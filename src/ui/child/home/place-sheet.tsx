import './sheets.css';
import { stickerUrl } from '../../../art/stickers';
import { placeUrl } from '../../../art/story-pictures';
import type { LessonEntry } from '../../../course/lesson';
import { lessonsIn, type Unit } from '../../../course/units';
import { COURSE } from '../../../files/course-index';
import { inLanguage, t } from '../../../i18n/index';
import { Glyph } from '../../kit/pictures';
import { SayAgain } from '../../kit/say-again';
import { Sheet } from '../../kit/sheet';
import { useSpoken } from '../../kit/use-speech';

export interface PlaceProps {
  readonly unit: Unit;
  readonly done: readonly string[];
  readonly next: LessonEntry | undefined;
  readonly onLesson: (lesson: LessonEntry) => void;
  readonly onBack: () => void;
}

/** A place's story and its lessons. A sticker is pale until it is earned. */
export function PlaceSheet({ unit, done, next, onLesson, onBack }: PlaceProps) {
  const lessons = lessonsIn(unit, COURSE);
  const left = lessons.filter(({ id }) => !done.includes(id));
  const here = lessons.find(({ id }) => id === next?.id) ?? left[0];
  const story = useSpoken(`course:say.${left.length > 0 ? 'opening' : 'ending'}.${unit.id}`);
  return (
    <Sheet title={t(`app:say.unit.${unit.id}`)} onBack={onBack}>
      <div class="place-story">
        <img src={placeUrl(unit.id)} alt="" draggable={false} />
        <p class="card">
          {story.text}
          <small>
            {t('course:level', { level: unit.level })} · {t(`course:idea.${unit.id}`)}
          </small>
        </p>
        <SayAgain mood={left.length > 0 ? 'talk' : 'cheer'} onPress={story.sayAgain} />
      </div>
      <ol class="choices place-lessons">
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <button
              type="button"
              class="card"
              data-play="lesson"
              data-done={done.includes(lesson.id)}
              aria-current={lesson === here ? 'step' : undefined}
              onClick={() => onLesson(lesson)}
            >
              <img src={stickerUrl(lesson.sticker)} alt="" draggable={false} />
              <span>{inLanguage(lesson.title)}</span>
              {done.includes(lesson.id) && <span class="visually-hidden">, {t('course:done')}</span>}
              {(done.includes(lesson.id) || lesson === here) && (
                <span class="choice-badge">
                  <Glyph name={lesson === here ? 'play' : 'check'} />
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
