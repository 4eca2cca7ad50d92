import { at, range } from '../../../core/lists';
import type { Rng } from '../../../core/rng';
import { t } from '../../../i18n/index';
import type { Level } from '../../../learning/skills';
import { Box, Dots, Figure, LINE, Ring } from '../../../ui/kit/pictures/pencil';
import type { WorksheetTask } from '../../../paper/worksheet';

/** From level 2. */
const HIGHEST = [6, 10, 10, 15, 20];
const SIMPLE = ['mushrooms', 'leaves', 'caps', 'cakes', 'nuts', 'balloons'];
const WITH_COMPARING = [...SIMPLE.slice(0, 4), 'shells', 'cones'];

export function worksheetTask(level: Level, rng: Rng, place: number): WorksheetTask {
  const story = at(level < 4 ? SIMPLE : WITH_COMPARING, place);
  const isJoining = place % 2 === 0 && story !== 'shells';
  const highest = at(HIGHEST, level - 2);
  const whole = rng.int(Math.max(4, Math.ceil(highest * 0.6)), highest);
  const b = rng.int(level < 5 ? 1 : 3, Math.min(9, whole - 2));
  const [a, result] = isJoining ? [whole - b, whole] : [whole, whole - b];
  const row = { x: 12, y: 12, across: 10, pitch: 16 };
  const crossed = (n: number) => (
    <path key={n} d={`M${5 + 16 * (n % 10)} ${19 + 16 * Math.floor(n / 10)}l14-14`} {...LINE} stroke-width="2" />
  );
  // Level 2 has no signs, so its answer is one number.
  const terms = level === 2 ? [result] : [a, isJoining ? '+' : '−', b, '=', result];
  const xOf = (index: number) => (level === 2 ? 84 : 18 + 33 * index);
  const blank = (term: string | number, index: number) =>
    typeof term === 'number' ? (
      <Box x={xOf(index)} y={74} size={32} />
    ) : term === '=' ? (
      <Figure x={xOf(index)} y={74}>
        =
      </Figure>
    ) : (
      <Ring x={xOf(index)} y={74} r={11} />
    );
  return {
    job: t(`paper:story.${story}`, { a, b }),
    numbers: [a, b, result],
    given: [<Dots key="things" {...row} count={a} isHollow />, terms.map(blank)],
    answer: [
      isJoining ? <Dots key="more" {...row} from={a} count={whole} /> : range(whole - b, whole - 1).map(crossed),
      terms.map(
        (term, index) =>
          term !== '=' && (
            <Figure key={index} x={xOf(index)} y={74}>
              {term}
            </Figure>
          ),
      ),
    ],
  };
}
