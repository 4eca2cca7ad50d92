import { cauldronSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { COLOURS } from '../../../core/seats';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Piece } from '../../../ui/kit/pictures/drawing';
import { Box, Dots, Figure, Frame } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const cauldron = <Piece svg={cauldronSvg(at(COLOURS, place % COLOURS.length))} x={26} y={70} size={50} />;
  const card = <Box x={26} y={24} size={38} />;
  if (level <= 2) {
    const count = level === 1 ? rng.int(1, 6) : rng.int(3, 9);
    const berries = { x: 72, y: 38, pitch: 21 };
    const wanted =
      level === 1 ? (
        <Dots x={15} y={19} count={count} across={3} pitch={11} />
      ) : (
        <Figure x={26} y={24} size={26}>
          {count}
        </Figure>
      );
    return {
      job: t('paper:job.colour'),
      numbers: [count],
      given: [cauldron, card, wanted, <Dots key="berries" {...berries} count={10} isHollow />],
      answer: <Dots {...berries} count={count} />,
    };
  }
  const whole = level === 3 ? rng.int(6, 10) : rng.int(11, 20);
  const there = level === 3 ? rng.int(2, whole - 1) : rng.int(Math.max(7, whole - 8), whole - 1);
  const frame = { x: 66, y: level === 3 ? 41 : 27 };
  return {
    job: t('paper:job.fill'),
    numbers: [whole, there, whole - there],
    given: (
      <>
        {cauldron}
        {card}
        <Figure x={26} y={24} size={24}>
          {whole}
        </Figure>
        <Frame {...frame} count={level === 3 ? 10 : 20} />
        <Dots {...frame} count={there} />
        <Box x={151} y={48} />
      </>
    ),
    answer: (
      <>
        <Dots {...frame} from={there} count={whole} />
        <Figure x={151} y={48}>
          {whole - there}
        </Figure>
      </>
    ),
  };
}
