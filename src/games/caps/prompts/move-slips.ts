import { range } from '../../../core/lists';
import type { Display } from '../../../learning/display';
import { many, text } from '../../../learning/icons';
import type { Input } from '../../../learning/answers';
import type { Slips } from '../../../learning/prompt';
import { say } from '../../../learning/questions/words';
import type { Slip } from '../../../learning/slips';
import { circleSpot } from '../spots';
import { YARD } from '../turn';
import { capOn, circleAfter, dieOf, type Count } from './count';

const slip = (name: Slip, answers: readonly number[], response: Display): Slips =>
  answers.map((answer) => ({ slip: name, answer, response }));

/** The wrong answers with a known cause, of those that `input` lets her give. */
export function moveSlips(count: Count, input: Input): Slips {
  if (!('from' in input)) return [];
  const least = input.kind === 'walk' ? input.origin + 1 : input.from;
  const all = count.move.from === YARD ? entrySlips(count) : [...hopSlips(count), ...numberSlips(count)];
  return all.filter(({ answer }) => answer !== count.end && answer >= least && answer <= input.to);
}

const entrySlips = ({ move, end }: Count): Slips =>
  slip('entry', [end - 1, end + 1], {
    say: say('slip.entry'),
    figure: [capOn(move.colour), text('0 → 1'), dieOf(move)],
    marks: { ghost: circleSpot(YARD), lit: [circleSpot(1)] },
  });

function hopSlips(count: Count): Slips {
  const { move, origin, end } = count;
  const ghost = circleSpot(move.from);
  const takenHops = range(1, move.roll).filter((hop) => move.taken.includes(circleAfter(move, hop)));
  const firstHop = count.spots(origin + 1);
  return [
    ...slip('counted-start', [end - 1], { say: say('slip.counted-start'), marks: { ghost, lit: firstHop } }),
    ...slip('overshot', range(end + 1, end + Math.max(1, takenHops.length)), {
      say: say(takenHops.length > 0 ? 'slip.skipped-taken' : 'slip.overshot'),
      figure: [dieOf(move), text('='), many(capOn(move.colour), move.roll)],
      marks: { ghost, lit: count.spots(...range(origin + 1, end)) },
    }),
  ];
}

function numberSlips(count: Count): Slips {
  if (count.inHops) return [];
  const { move, origin, end } = count;
  const ghost = circleSpot(move.from);
  const ten = end - (end % 10);
  const swapped = end > 10 && end % 10 > 0 ? [(end % 10) * 10 + ten / 10] : [];
  return [
    ...slip('restarted', [end - origin], {
      say: say('slip.restarted', { from: origin }),
      figure: [capOn(move.colour, origin), text('→ ?')],
      marks: { ghost, lit: count.spots(origin + 1) },
    }),
    ...slip('backwards', [2 * origin - end], { say: say('slip.backwards'), marks: { ghost, arrows: true } }),
    ...slip('decade', ten > origin && ten >= 20 ? [end - 10, end + 10] : [], {
      say: say('slip.decade', { last: ten - 1, ten }),
      figure: [text(`${ten - 1} → ${ten}`)],
      marks: { ghost, lit: count.spots(ten - 1, ten) },
    }),
    ...swapped.flatMap((answer) =>
      slip('swapped-digits', [answer], {
        say: say('slip.swapped-digits', { given: answer, from: origin }),
        marks: { ghost, dimmed: count.spots(answer), lit: count.spots(origin + 1) },
      }),
    ),
  ];
}
