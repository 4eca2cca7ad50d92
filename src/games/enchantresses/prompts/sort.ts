import type { Colour } from '../../../engine/seats';
import type { Face, Marks } from '../../../learning/display';
import { line } from '../../../learning/line';
import type { Option, Question } from '../../../learning/prompt';
import { shelfSpot, tokenSpot } from '../spots';
import type { Token } from '../tokens';
import { countAll, pickNumber } from './questions';
import { spotsOf, tokenFace, type Table } from './table';
import { say, type Task } from './task';

const SHELF_VALUES = { right: 1, wrong: 0 } as const;
const SHELVES = ['right', 'wrong'] as const;

/** `onShelves` makes the two shelves of the scoring table the buttons. */
export function suitsQuestion(token: Token, cauldron: Colour, marks: Marks, onShelves: boolean): Question {
  const shelf = token.colour === cauldron ? 'right' : 'wrong';
  const options = SHELVES.map((sign): Option => ({
    value: SHELF_VALUES[sign],
    faces: [{ kind: 'sign', sign }],
    label: line(`scoring:option.${sign}`),
    ...(onShelves && { spot: shelfSpot(sign) }),
  }));
  const pair = (between: string): Face[] => [
    tokenFace(token, marks.pips ?? true),
    { kind: 'text', text: between },
    { kind: 'cauldron', colour: cauldron },
  ];
  const figure = pair(shelf === 'right' ? '=' : '≠');
  return {
    ask: { say: say('sort.ask'), figure: pair('?'), marks },
    input: { kind: 'choice', options },
    answers: [SHELF_VALUES[shelf]],
    slips: [],
    hint: {
      say: say('sort.colours', { token: say(`colour.${token.colour}`), cauldron: say(`colour.${cauldron}`) }),
      figure,
    },
    together: { say: say(`sort.${shelf}`), figure },
    shown: { say: say(`sort.tap-${shelf}`), figure },
  };
}

/** Token by token for the younger ones, with the guide finishing a long row; the older ones sort by eye. */
export function sortTasks(table: Table): Task[] {
  const { potion, brief, right, wrong, sorted } = table;
  if (potion.tokens.length === 0) return [];
  const fact = { say: say('sort.done', { right: right.length, wrong: wrong.length }), marks: sorted };
  const numbers = [right.length, wrong.length];
  if (brief.levels.sort > 3) return [{ kind: 'spot-wrong', numbers, questions: spotWrong(table), fact }];

  const questions = potion.tokens
    .slice(0, brief.levels.sort === 3 ? 4 : 5)
    .map((token, index) =>
      suitsQuestion(token, potion.colour, { ...sorted, sorted: index, cursor: tokenSpot(index) }, true),
    );
  return [{ kind: 'sort-tokens', numbers, questions, fact }];
}

function spotWrong({ potion, brief, wrong, sorted }: Table): Question[] {
  const marks = { ...sorted, lit: spotsOf(wrong) };
  return pickNumber(brief.levels.sort, {
    answer: wrong.length,
    ask: {
      say: say('sort.how-many'),
      figure: [{ kind: 'cauldron', colour: potion.colour }],
      marks: { ...sorted, sorted: 0 },
    },
    hint: { say: say('sort.shelved'), marks },
    together: wrong.length > 0 ? { ...countAll(wrong.length), marks } : { say: say('sort.none-wrong'), marks },
  });
}
