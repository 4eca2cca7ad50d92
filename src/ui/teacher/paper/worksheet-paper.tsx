import type { ActivityId } from '../../../activities/menu';
import type { WorksheetTask } from '../../../paper/worksheet';
import { PAINT } from '../../../art/palette';
import { at, range } from '../../../core/lists';
import { seededRng, type Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { TASK_PICTURE, type Paper } from '../../../paper/paper';

const MAKERS = import.meta.glob<(level: Level, rng: Rng, place: number) => WorksheetTask>(
  '../../../activities/*/pages/worksheet.tsx',
  { import: 'worksheetTask', eager: true },
);

const TASKS = 6;
/** A low level has few different tasks, so the search for a new one must end. */
const MOST_DRAWS = 30;

export function worksheetTasks(activity: ActivityId, level: Level, set: number): WorksheetTask[] {
  const make = MAKERS[`../../../activities/${activity}/pages/worksheet.tsx`];
  if (!make) throw new RangeError(`${activity} has no worksheet`);
  const rng = seededRng(set, level);
  const tasks: WorksheetTask[] = [];
  for (const place of range(0, TASKS - 1)) {
    const drawn = range(1, MOST_DRAWS).map(() => make(level, rng, place));
    const isNew = ({ job, numbers }: WorksheetTask) =>
      !tasks.some((other) => other.job === job && other.numbers.join() === numbers.join());
    tasks.push(drawn.find(isNew) ?? at(drawn, 0));
  }
  return tasks;
}

/** The child's page, then the same with its answers. */
export function worksheetPapers(activity: ActivityId, level: Level, set: number): Paper[] {
  const tasks = worksheetTasks(activity, level, set);
  return [false, true].map((isAnswered) => ({
    title: t(`app:say.game.${activity}`),
    about: [
      `${t('print:worksheet.which', { level, set })} · ${t(isAnswered ? 'print:worksheet.answers' : 'paper:worksheet.name')}`,
    ],
    blocks: [
      {
        type: 'tasks',
        tasks: tasks.map(({ job, given, answer }, place) => ({
          text: `${place + 1}. ${job}`,
          picture: (
            <svg
              viewBox={`0 0 ${2 * TASK_PICTURE.width} ${2 * TASK_PICTURE.height}`}
              font-family="Nunito, Arial, sans-serif"
              font-weight="700"
              stroke-linecap="round"
              stroke-linejoin="round"
              style={{ color: PAINT.ink }}
              aria-hidden="true"
            >
              {given}
              {isAnswered && <g style={{ color: '#c0261c' }}>{answer}</g>}
            </svg>
          ),
        })),
      },
    ],
  }));
}
