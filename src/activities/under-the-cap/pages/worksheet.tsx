import { capSvg } from '../../../art/pieces';
import { at, range } from '../../../core/lists';
import { shuffled, type Rng } from '../../../core/rng';
import { COLOURS } from '../../../core/seats';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Piece } from '../../../ui/kit/pictures/drawing';
import { Box, Dots, Figure, LINE } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

const WHOLES = [
  [3, 5],
  [5, 7],
  [7, 10],
  [8, 10],
] as const;

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const [least, most] = at(WHOLES, level - 2);
  const whole = level === 5 && place >= 4 ? rng.int(11, 14) : rng.int(least, most);
  if (place >= (level === 2 ? 6 : level === 5 ? 2 : 4)) return house(whole, rng);
  const seen = rng.int(1, whole - 1);
  const hidden = whole - seen;
  return {
    job: t(level === 2 ? 'paper:job.drawHidden' : 'paper:job.writeHidden', { whole }),
    numbers: [whole, seen, hidden],
    given: (
      <>
        <rect x="48" y="2" width="72" height="32" rx="8" {...LINE} />
        {level === 2 ? (
          <Dots x={84 - 6 * (whole - 1)} y={18} count={whole} pitch={12} />
        ) : (
          <Figure x={84} y={18} size={24}>
            {whole}
          </Figure>
        )}
        <Dots x={8} y={62} count={seen} pitch={12} />
        <Piece svg={capSvg(at(COLOURS, place % COLOURS.length))} x={92} y={66} size={52} />
        <Box x={144} y={68} size={42} />
      </>
    ),
    answer:
      level === 2 ? (
        <Dots x={137} y={61} count={hidden} across={2} />
      ) : (
        <Figure x={144} y={68}>
          {hidden}
        </Figure>
      ),
  };
}

function house(whole: number, rng: Rng): WorksheetTask {
  const floors = shuffled(range(Math.max(1, whole - 9), Math.min(9, whole - 1)), rng)
    .slice(0, 3)
    .map((part, floor) => ({ part, y: 41 + 22 * floor, x: floor % 2 ? 102 : 66 }));
  return {
    job: t('paper:job.house'),
    numbers: [whole],
    given: (
      <>
        <path d="M38 30 84 1l46 29ZM48 30v65h72V30M84 30v65M48 52h72M48 74h72" {...LINE} />
        <Figure x={84} y={19} size={17}>
          {whole}
        </Figure>
        {floors.map(({ part, x, y }) => (
          <Figure key={y} x={x} y={y} size={17}>
            {part}
          </Figure>
        ))}
      </>
    ),
    answer: floors.map(({ part, x, y }) => (
      <Figure key={y} x={168 - x} y={y} size={17}>
        {whole - part}
      </Figure>
    )),
  };
}
