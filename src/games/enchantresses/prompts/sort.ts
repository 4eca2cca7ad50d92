import { at } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import type { Icon, Marks } from '../../../learning/display';
import { text } from '../../../learning/icons';
import { message } from '../../../learning/message';
import type { Option } from '../../../learning/answers';
import type { Question } from '../../../learning/prompt';
import { shelfSpot, tokenSpot } from '../spots';
import type { Token } from '../tokens';
import { cauldronIcon } from '../words';
import { countAll, pickNumber } from './questions';
import { spotsOf, type Table } from './table';
import { say, type Task } from './task';

const SHELF_VALUES = { right: 1, wrong: 0 } as const;
const SHELVES = ['right', 'wrong'] as const;

const pair = (token: Token, between: string, colour: Colour): Icon[] => [
  { kind: 'plain-token', colour: token.colour },
  text(between),
  cauldronIcon(colour),
];

export const verdictOn = (token: Token, cauldron: Colour): Task['fact'] =>
  token.colour === cauldron
    ? { say: say('sort.right'), figure: pair(token, '=', cauldron) }
    : { say: say('sort.wrong'), figure: pair(token, '≠', cauldron) };

/** `onShelves` makes the two shelves of the scoring table the buttons. */
export function suitsQuestion(token: Token, cauldron: Colour, marks: Marks, onShelves: boolean): Question {
  const shelf = token.colour === cauldron ? 'right' : 'wrong';
  const options = SHELVES.map((sign): Option => ({
    value: SHELF_VALUES[sign],
    icons: [{ kind: 'sign', sign }],
    label: message(`scoring:option.${sign}`),
    ...(onShelves && { spot: shelfSpot(sign) }),
  }));
  const { figure } = verdictOn(token, cauldron);
  return {
    ask: { say: say('sort.ask'), figure: pair(token, '?', cauldron), marks },
    input: { kind: 'choice', options },
    answers: [SHELF_VALUES[shelf]],
    slips: [],
    hint: {
      say: say('sort.colours', { token: say(`colour.${token.colour}`), cauldron: say(`colour.${cauldron}`) }),
      figure,
    },
    together: verdictOn(token, cauldron),
    shown: { say: say(`sort.tap-${shelf}`), figure },
  };
}

/** Token by token for the younger ones, with the guide finishing a long row; the older ones sort by eye. */
export function sortTasks(table: Table): Task[] {
  const { potion, settings, right, wrong, sorted } = table;
  if (potion.tokens.length === 0) return [];
  const fact = { say: say('sort.done', { right: right.length, wrong: wrong.length }), marks: sorted };
  const numbers = [right.length, wrong.length];
  const isAsked = settings.skills.includes('sort') || (settings.levels.sort === 4 && settings.asked % 2 === 0);
  if (settings.levels.sort > 3)
    return [{ kind: 'spot-wrong', numbers, questions: isAsked ? spotWrong(table) : [], fact }];

  const tokens = potion.tokens.slice(0, settings.levels.sort === 3 ? 4 : 5);
  const marksAt = (index: number) => ({ ...sorted, sorted: index, cursor: tokenSpot(index) });
  const questions = tokens.map((token, index) => suitsQuestion(token, potion.colour, marksAt(index), true));
  if (settings.skills[0] !== 'sort') return [{ kind: 'sort-tokens', numbers, questions, fact }];

  // Where sorting is the lesson, each token gets its own praise and its own record.
  const each = questions.map((question, index): Task => {
    const shelved = { ...verdictOn(at(tokens, index), potion.colour), marks: { ...sorted, sorted: index + 1 } };
    return { kind: 'sort-tokens', numbers, questions: [question], fact: shelved };
  });
  return [...each, { kind: 'sort-tokens', numbers, questions: [], fact }];
}

function spotWrong({ potion, settings, wrong, sorted }: Table): Question[] {
  const marks = { ...sorted, lit: spotsOf(wrong) };
  return pickNumber(settings.levels.sort, {
    answer: wrong.length,
    ask: {
      say: say('sort.how-many'),
      figure: [cauldronIcon(potion.colour)],
      marks: { ...sorted, sorted: 0 },
    },
    hint: { say: say('sort.shelved'), marks },
    together: wrong.length > 0 ? { ...countAll(wrong.length), marks } : { say: say('sort.none-wrong'), marks },
  });
}
