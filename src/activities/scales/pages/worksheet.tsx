import { at } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Box, Dots, Figure, LINE, Ring } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

const HIGHEST = [5, 9, 10, 20, 50, 99];
const [LEFT, RIGHT] = [35, 133];
const SCALES = <path d="M3 58q32 16 64 0ZM101 58q32 16 64 0ZM35 66v9h98v-9M84 75 72 94h24Z" {...LINE} />;

/** Blocks hold the pans level until she has answered, so the picture neither tells nor lies. */
const HELD = [SCALES, <path key="blocks" d="M27 75h16v19H27ZM125 75h16v19h-16Z" {...LINE} fill="#ddd" />];

const heap = (x: number, count: number, from = 0) => (
  // Upside down, so that the first row lies in the pan.
  <g transform="matrix(1 0 0 -1 0 96)">
    <Dots x={x - 24} y={44} count={count} from={from} pitch={12} />
  </g>
);
const label = (x: number, text: string | number) => (
  <Figure x={x} y={44}>
    {text}
  </Figure>
);

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const highest = at(HIGHEST, level - 1);
  if (level >= 5 && place >= 3) return missing(rng);
  const left = rng.int(level < 4 ? 1 : 8, highest);
  const other = rng.int(level < 4 ? 1 : 8, highest - 1);
  const right = level >= 3 && place === 2 ? left : other + Number(other >= left);
  const [more, lighter] = left > right ? [LEFT, RIGHT] : [RIGHT, LEFT];
  const heaps = [HELD, heap(LEFT, left), heap(RIGHT, right)];
  const numbers = [left, right];
  if (level <= 2 && place < 3)
    return { job: t('paper:job.ringMore'), numbers, given: heaps, answer: <Ring x={more} y={48} r={33} /> };
  if (level <= 2)
    return {
      job: t('paper:job.makeLevel'),
      numbers,
      given: heaps,
      answer: heap(lighter, Math.max(left, right), Math.min(left, right)),
    };
  const sides = level === 3 && place < 3 ? heaps : [HELD, label(LEFT, left), label(RIGHT, right)];
  return {
    job: t('paper:job.sign'),
    numbers,
    given: [sides, <Box key="sign" x={84} y={42} />],
    answer: (
      <Figure x={84} y={42}>
        {left > right ? '>' : left < right ? '<' : '='}
      </Figure>
    ),
  };
}

function missing(rng: Rng): WorksheetTask {
  const [a, b] = [rng.int(3, 9), rng.int(2, 9)];
  const other = rng.int(Math.max(1, a + b - 9), Math.min(9, a + b - 1));
  return {
    job: t('paper:job.missing'),
    numbers: [a, b, other, a + b - other],
    given: [
      SCALES,
      label(LEFT, `${a} + ${b}`),
      label(84, '='),
      label(118, `${other} +`),
      <Box key="gap" x={151} y={42} size={26} />,
    ],
    answer: (
      <Figure x={151} y={42}>
        {a + b - other}
      </Figure>
    ),
  };
}
