import { capSvg } from '../../../art/pieces';
import { at, range } from '../../../core/lists';
import { shuffled, type Rng } from '../../../core/rng';
import { COLOURS } from '../../../core/seats';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Piece } from '../../../ui/kit/pictures/drawing';
import { Figure, LINE, Ring } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

/** From level 2. */
const HIGHEST = [10, 12, 20, 50, 100];
const STONES = range(0, 4);
const xOf = (stone: number) => 17 + 33.5 * stone;
const yOf = (stone: number) => (stone % 2 ? 72 : 58);

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const job = level >= 4 && place >= 4 ? 'tens' : place % 4 >= (level === 2 ? 3 : 2) ? 'back' : 'gaps';
  const step = job === 'tens' ? 10 : 1;
  const ones = level === 6 ? rng.int(1, 9) : 0;
  const lowest = job === 'tens' ? 10 * rng.int(1, 5) + ones : rng.int(level < 4 ? 1 : 6, at(HIGHEST, level - 2) - 4);
  const numbers = STONES.map((stone) => lowest + step * (job === 'back' ? 4 - stone : stone));
  const gaps = shuffled(STONES.slice(1), rng).slice(0, level === 2 ? 1 : 2);
  const figure = (stone: number) => (
    <Figure key={stone} x={xOf(stone)} y={yOf(stone)} size={15}>
      {at(numbers, stone)}
    </Figure>
  );
  return {
    job: t(`paper:job.${job}`),
    numbers,
    given: (
      <>
        <Piece svg={capSvg(at(COLOURS, place % COLOURS.length))} x={xOf(0)} y={26} size={34} />
        <path d="M40 28h34m-6-5 6 5-6 5" {...LINE} />
        {STONES.map((stone) => (
          <Ring key={stone} x={xOf(stone)} y={yOf(stone)} r={16} />
        ))}
        {STONES.filter((stone) => !gaps.includes(stone)).map(figure)}
      </>
    ),
    answer: gaps.map(figure),
  };
}
