import { at, range } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import type { WorksheetTask } from '../../../paper/worksheet';
import { Box, Dot, Dots, LINE } from '../../../ui/kit/pictures/pencil';
import { modelOf, pathOf } from '../numerals';

const SPANS = [
  [1, 6],
  [1, 9],
  [4, 10],
  [10, 20],
] as const;
const CELLS = range(0, 3);
const xOf = (cell: number) => 21 + 42 * cell;

/** In the strokes that the wand teaches, each with a dot where it begins. */
function Numeral({
  number,
  cell,
  isGuide,
}: {
  readonly number: number;
  readonly cell: number;
  readonly isGuide?: boolean;
}) {
  const digits = Array.from(String(number), Number);
  const scale = digits.length > 1 ? 0.3 : 0.4;
  return (
    <>
      {digits.map(modelOf).map((model, place) => (
        <g
          key={place}
          transform={`translate(${xOf(cell) + 17 * (place - (digits.length - 1) / 2)} 70) scale(${scale}) translate(-50 -50)`}
        >
          <path
            d={pathOf(model)}
            {...LINE}
            stroke-width={isGuide ? 3.5 : 6}
            stroke-dasharray={isGuide ? '0.1 8' : undefined}
          />
          {isGuide && model.map((stroke, n) => <Dot key={n} {...at(stroke, 0)} />)}
        </g>
      ))}
    </>
  );
}

export function worksheetTask(level: Level, rng: Rng): WorksheetTask {
  const [least, most] = at(SPANS, level - 1);
  const count = rng.int(least, most);
  // The guide fades with the level.
  const guided = CELLS.slice(0, Math.max(0, 6 - 2 * level));
  return {
    job: t(guided.length > 0 ? 'paper:job.trace' : 'paper:job.writeRow'),
    numbers: [count],
    given: [
      <Dots key="dots" x={12} y={14} count={count} across={10} pitch={16} />,
      CELLS.map((cell) => <Box key={cell} x={xOf(cell)} y={70} size={40} />),
      guided.map((cell) => <Numeral key={cell} number={count} cell={cell} isGuide />),
    ],
    answer: CELLS.map((cell) => <Numeral key={cell} number={count} cell={cell} />),
  };
}
