import { at } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import type { Icon, KeyedDisplay, Marks } from '../../../learning/display';
import { text } from '../../../learning/icons';
import { message } from '../../../learning/message';
import type { Option } from '../../../learning/answers';
import type { Question } from '../../../learning/prompt';
import { countAll, keysFor, numberQuestion } from '../../../learning/questions/numbers';
import { shelfSpot, tokenSpot } from '../spots';
import type { Token } from '../tokens';
import { cauldronIcon, say } from '../words';
import { step, type Step } from './scoring-kinds';
import { spotsOf, type Table } from './table';

const SHELF_VALUES = { right: 1, wrong: 0 } as const;
const SHELVES = ['right', 'wrong'] as const;

const pair = (token: Token, between: Icon, colour: Colour): Icon[] => [
  { kind: 'plain-token', colour: token.colour },
  between,
  cauldronIcon(colour),
];

export const verdictOn = (token: Token, cauldron: Colour): KeyedDisplay => {
  const sign = token.colour === cauldron ? 'right' : 'wrong';
  return { say: say(`sort.${sign}`), figure: pair(token, { kind: 'sign', sign }, cauldron) };
};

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
    ask: { say: say('sort.ask'), figure: pair(token, text('?'), cauldron), marks },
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
export function sortSteps(table: Table): Step[] {
  const { potion, settings, right, wrong, sorted } = table;
  if (potion.tokens.length === 0) return [];
  const level = settings.levels.sort;
  const done = { say: sortedWords(right.length, wrong.length), marks: sorted };
  const sorting = (questions: readonly Question[], fact: KeyedDisplay) =>
    step(level > 3 ? 'spot-wrong' : 'sort-tokens', settings, () => ({
      numbers: [right.length, wrong.length],
      largest: 0,
      questions,
      fact,
    }));
  const isAsked = settings.skills.includes('sort') || (level === 4 && settings.asked % 2 === 0);
  if (level > 3) return [sorting(isAsked ? [spotWrong(table)] : [], done)];

  const tokens = potion.tokens.slice(0, level === 3 ? 4 : 5);
  const marksAt = (index: number) => ({ ...sorted, sorted: index, cursor: tokenSpot(index) });
  const questions = tokens.map((token, index) => suitsQuestion(token, potion.colour, marksAt(index), true));
  if (settings.skills[0] !== 'sort') return [sorting(questions, done)];

  // Where sorting is the lesson, each token gets its own praise and its own record.
  const each = questions.map((question, index) =>
    sorting([question], { ...verdictOn(at(tokens, index), potion.colour), marks: { ...sorted, sorted: index + 1 } }),
  );
  return [...each, sorting([], done)];
}

function sortedWords(right: number, wrong: number) {
  if (right === 0 || wrong === 0) return say(right === 0 ? 'sort.all-wrong' : 'sort.all-right');
  return say('sort.done', { right: say('sort.fit', { count: right }), wrong: say('sort.odd', { count: wrong }) });
}

function spotWrong({ potion, settings, wrong, sorted }: Table): Question {
  const spots = spotsOf(wrong);
  const marks = { ...sorted, lit: spots };
  return numberQuestion({
    answer: wrong.length,
    strip: keysFor(settings.levels.sort, wrong.length),
    ask: { say: say('sort.how-many'), figure: [cauldronIcon(potion.colour)], marks: { ...sorted, sorted: 0 } },
    hint: { say: say('sort.shelved'), marks },
    together:
      wrong.length > 0 ? { ...countAll(wrong.length, { spots }), marks } : { say: say('sort.none-wrong'), marks },
  });
}
