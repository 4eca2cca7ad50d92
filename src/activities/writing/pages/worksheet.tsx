import { at, range } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Box, Dots, Figure } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

const SPANS = [
  [1, 6],
  [1, 9],
  [4, 10],
  [10, 20],
] as const;
const CELLS = range(0, 3);
const xOf = (cell: number) => 21 + 42 * cell;

export function worksheetTask(level: Level, rng: Rng): WorksheetTask {
  const [least, most] = at(SPANS, level - 1);
  const count = rng.int(least, most);
  // The guide fades with the level.
  const guided = Math.max(0, 6 - 2 * level);
  const numeral = (cell: number) => (
    <Figure key={cell} x={xOf(cell)} y={70} size={count < 10 ? 42 : 28}>
      {count}
    </Figure>
  );
  return {
    job: t(guided > 0 ? 'paper:job.trace' : 'paper:job.writeRow'),
    numbers: [count],
    given: (
      <>
        <Dots x={12} y={14} count={count} across={10} pitch={16} />
        {CELLS.map((cell) => (
          <Box key={cell} x={xOf(cell)} y={70} size={40} />
        ))}
        <g style={{ color: '#cfcfcf' }}>{CELLS.slice(0, guided).map(numeral)}</g>
      </>
    ),
    answer: CELLS.map(numeral),
  };
}
