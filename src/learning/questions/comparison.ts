import { at, leaders } from '../../core/lists';
import type { Icon, KeyedDisplay } from '../display';
import { comparison } from '../equations';
import { frames, text } from '../icons';
import type { KeyedMessage } from '../message';
import type { Option } from '../answers';
import type { Question } from '../prompt';
import { label, say } from './words';

/** The answer "they are the same". */
export const SAME = -1;

export interface Compared extends Option {
  readonly amount: number;
}

/** Two that are equal have the answer "the same", but of three or more equal amounts none would be a wrong answer. */
export const hasWrongAnswer = (amounts: readonly number[]): boolean =>
  amounts.length === 2 || leaders(amounts).length < amounts.length;

/** Which has most? Two may also be the same; of three or more, any of the leaders is right. */
export function mostQuestion(words: KeyedMessage, items: readonly Compared[]): Question {
  const amounts = items.map(({ amount }) => amount);
  const best = leaders(amounts).map((index) => at(items, index));
  const most = Math.max(...amounts);
  const isPair = items.length === 2;
  const isSame = isPair && best.length === 2;
  const same: Option = { value: SAME, icons: [{ kind: 'sign', sign: 'same' }], label: label('same') };
  const inFrames = isPair && most <= 10;
  const picture = (amount: number): Icon => (inFrames ? frames([amount]) : text(amount));
  const figure = items.flatMap(({ icons, amount }) => [
    ...(icons.length > 1 ? icons.slice(0, 1) : []),
    picture(amount),
  ]);
  const least = Math.max(Math.min(...amounts), most - 8);
  const from = most <= 10 ? 0 : least - 1;
  return {
    ask: { say: words },
    input: {
      kind: 'choice',
      options: [
        ...items.map((item) => ({ value: item.value, icons: item.icons, label: item.label, spot: item.spot })),
        ...(isPair ? [same] : []),
      ],
    },
    answers: isSame ? [SAME] : best.map(({ value }) => value),
    slips: [],
    hint: { say: say(inFrames ? 'hint.pair-off' : 'hint.later-is-more'), figure },
    together: {
      say: say('together.further'),
      figure,
      ...(most > 0 && { walk: { from, to: from + 10, origin: from, direction: 1, until: most } }),
    },
    shown: { ...mostFound(amounts), say: say(isSame ? 'shown.same' : 'shown.most'), figure },
  };
}

/** The largest amount, compared with the next below it. */
export function mostFound(amounts: readonly number[]): KeyedDisplay {
  const most = Math.max(...amounts);
  const [next = most] = amounts.filter((amount) => amount < most).sort((a, b) => b - a);
  return {
    say: most === next ? say('fact.same', { number: most }) : say('fact.more', { more: most, less: next }),
    equation: comparison(most, next),
  };
}
