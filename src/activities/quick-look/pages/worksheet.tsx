import { dieSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Piece } from '../../../ui/kit/pictures/drawing';
import { Box, Dots, Figure, Frame, Ring } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

const SPANS = [
  [1, 4],
  [2, 6],
  [5, 10],
  [10, 20],
] as const;

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const [least, most] = at(SPANS, level - 1);
  const count = rng.int(least, most);
  const frame = { x: 12, y: level < 4 ? 41 : 27, count: level < 4 ? 10 : 20 };
  const seen =
    level <= 2 && place % 2 === 0 ? (
      <Piece svg={dieSvg(count)} x={40} y={50} size={64} />
    ) : (
      <>
        <Frame {...frame} />
        <Dots {...frame} count={count} />
      </>
    );
  const task = (job: string, blank: WorksheetTask['given'], answer: WorksheetTask['answer']) => ({
    job: t(`paper:job.${job}`),
    numbers: [count],
    given: [seen, blank],
    answer,
  });

  if (level === 1 || (level === 2 && place < 2))
    return task(
      'drawAsMany',
      <Box x={127} y={48} size={72} />,
      <Dots x={109} y={39} count={count} across={3} pitch={18} />,
    );
  if (level > 2)
    return task(
      'writeHowMany',
      <Box x={127} y={48} size={36} />,
      <Figure x={127} y={48}>
        {count}
      </Figure>,
    );
  const first = Math.max(1, count - rng.int(0, 2));
  const xOf = (number: number) => 100 + 27 * (number - first);
  const choices = [first, first + 1, first + 2].map((n) => (
    <Figure key={n} x={xOf(n)} y={48}>
      {n}
    </Figure>
  ));
  return task('ringHowMany', choices, <Ring x={xOf(count)} y={48} r={13} />);
}
