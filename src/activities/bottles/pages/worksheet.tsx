import { range } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Box, Dots, Figure, LINE } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

const bottles = (count: number) =>
  range(0, count - 1).map((n) => (
    <g key={n} transform={`translate(${11 + 20 * n} 4)`}>
      <path d="M-3 0h6v9q6 2 6 8v22q0 3-3 3h-12q-3 0-3-3v-22q0-6 6-8Z" {...LINE} />
      <Figure x={0} y={27} size={12}>
        10
      </Figure>
    </g>
  ));

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const [tens, ones] = [level === 4 ? 1 : rng.int(2, 6), rng.int(1, 9)];
  const number = 10 * tens + ones;
  const drops = <Dots x={9} y={64} count={ones} />;
  const figure = (value: number) => (
    <Figure x={148} y={72}>
      {value}
    </Figure>
  );
  const box = <Box x={148} y={72} size={36} />;
  if (place < 3)
    return { job: t('paper:job.drops'), numbers: [number], given: [bottles(tens), drops, box], answer: figure(number) };
  if (level < 6)
    return {
      job: t('paper:job.drawDrops'),
      numbers: [number],
      given: [bottles(tens), box, figure(number)],
      answer: drops,
    };
  const change = place % 2 ? 10 * rng.int(1, 3) : -10 * rng.int(1, tens - 1);
  const sum = `${number} ${change > 0 ? '+' : '−'} ${Math.abs(change)} =`;
  return {
    job: t('paper:job.bottleSum'),
    numbers: [number, change, number + change],
    given: [
      bottles(tens),
      <Dots key="drops" x={7} y={60} count={ones} across={3} pitch={11} />,
      <Figure key="sum" x={84} y={72} size={17}>
        {sum}
      </Figure>,
      box,
    ],
    answer: figure(number + change),
  };
}
