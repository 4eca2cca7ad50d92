import { useRef } from 'preact/hooks';
import { placeUrl } from '../../../art/story-pictures';
import { at } from '../../../core/lists';
import type { LessonEntry } from '../../../course/lesson';
import { lessonsIn, UNITS, type Unit } from '../../../course/units';
import { COURSE } from '../../../files/course-index';
import { t } from '../../../i18n/index';
import { Avatar, Glyph } from '../../kit/pictures';
import { useSize } from '../../kit/use-size';
import { windingRoad } from './road';

interface Props {
  readonly done: readonly string[];
  readonly next: LessonEntry | undefined;
  readonly avatar: string | undefined;
  readonly onPlace: (unit: Unit) => void;
}

/** Every place is open. She stands where her next lesson is, and a bead turns gold for each one that she has done. */
export function CourseMap({ done, next, avatar, onPlace }: Props) {
  const box = useRef<HTMLElement>(null);
  const { stops, pitch, across, path } = windingRoad(UNITS.length, useSize(box));
  return (
    <nav
      class="course-map"
      ref={box}
      aria-label={t('app:map')}
      data-tight={pitch < 84}
      style={{ '--pitch': `${pitch}px`, '--across': `${across}px` }}
    >
      <svg aria-hidden="true">
        <path class="road-edge" d={path} />
        <path class="road" d={path} />
        <path class="road-steps" d={path} />
      </svg>
      {UNITS.map((unit, index) => {
        const { x, y } = at(stops, index);
        const lessons = lessonsIn(unit, COURSE);
        const count = lessons.filter(({ id }) => done.includes(id)).length;
        const isHere = lessons.some(({ id }) => id === next?.id);
        const title = t(`app:say.unit.${unit.id}`);
        const label = t('app:place', { title, level: unit.level, done: count, all: lessons.length });
        return (
          <button
            key={unit.id}
            type="button"
            class="stop"
            style={{ left: `${x}px`, top: `${y}px` }}
            data-unit={unit.id}
            data-level={unit.level}
            data-done={count === lessons.length}
            aria-current={isHere ? 'step' : undefined}
            aria-label={label}
            title={label}
            onClick={() => onPlace(unit)}
          >
            <span class="stop-island">
              <img src={placeUrl(unit.id)} alt="" draggable={false} />
              <span class="stop-beads">
                {lessons.map(({ id }) => (
                  <i key={id} data-done={done.includes(id)} />
                ))}
              </span>

              {count === lessons.length && (
                <span class="stop-badge">
                  <Glyph name="check" />
                </span>
              )}
              {isHere && <span class="stop-walker">{avatar ? <Avatar id={avatar} /> : <Glyph name="child" />}</span>}
            </span>
            <span class="stop-title">{title}</span>
          </button>
        );
      })}
    </nav>
  );
}
