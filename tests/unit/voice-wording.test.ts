import { beforeAll, expect, test, vi } from 'vitest';
import { message } from '../../src/learning/message';
import { i18n, loadWords, setLanguage } from '../../src/i18n/index';
import { phrasesIn, sentenceOf, SPEECH_WORDS } from '../../src/audio/wording';
import { readStresses, shownStresses, unmarkedWords, withAccents } from '../../scripts/voice/stress';

const speakers = () => ({ name: 'Маша', avatar: 'fox' });
const clipsOf = (spoken) => phrasesIn(spoken, speakers).map(({ text }) => text);
const number = (value) => message('sound:say.number', { number: value });

beforeAll(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await loadWords(...SPEECH_WORDS);
  await setLanguage('ru');
  const counted = (name, mark, [one, few, many]) =>
    Object.entries({ one, few, many }).map(([form, noun]) => [`${name}_${form}`, `{{count${mark}}} ${noun}`]);
  i18n.addResourceBundle('ru', 'test', {
    ...Object.fromEntries([
      ...counted('dots', ', feminine', ['точка', 'точки', 'точек']),
      ...counted('points', ', neuter', ['очко', 'очка', 'очков']),
      ...counted('steps', '', ['шаг', 'шага', 'шагов']),
    ]),
    turn: '{{who}}, у тебя {{what}}. Верно! Сколько будет 2 + {{n}}?',
  });
});

test.each([
  ['dots', 1, 'одна точка'],
  ['dots', 2, 'две точки'],
  ['dots', 12, 'двенадцать точек'],
  ['dots', 102, 'сто две точки'],
  ['points', 0, 'ноль очков'],
  ['points', 1, 'одно очко'],
  ['points', 21, 'двадцать одно очко'],
  ['points', 22, 'двадцать два очка'],
  ['steps', 11, 'одиннадцать шагов'],
  ['steps', 111, 'сто одиннадцать шагов'],
  ['steps', 120, 'сто двадцать шагов'],
])('a numeral agrees with its noun in both kinds of voice: %s, %i', (key, count, words) => {
  expect(sentenceOf(message(`test:${key}`, { count }))).toBe(words);
  expect(clipsOf(message(`test:${key}`, { count })).join(' ')).toBe(words);
});

test('a number past 120 is its hundreds and the rest', () => {
  expect([121, 200, 314].map((value) => clipsOf(number(value)))).toEqual([
    ['сто', 'двадцать один'],
    ['двести'],
    ['триста', 'четырнадцать'],
  ]);
});

test('a figure after a word that declines it is read in the genitive', () => {
  const goal = { texts: { ru: 'Считать от 1 до 25 в пределах 100, как 7 + ? = 9.' } };
  expect(sentenceOf(goal)).toBe(
    'Считать от одного до двадцати пяти в пределах ста, как семь плюс сколько равно девять.',
  );
});

const turn = message('test:turn', { who: { seat: 0 }, what: message('test:dots', { count: 2 }), n: 3 });

test("a device voice says the child's name, and figures and signs as words", () => {
  expect(sentenceOf(turn, speakers)).toBe('Маша, у тебя две точки. Верно! Сколько будет два плюс три?');
});

test("clips say the avatar's name, and pause only at punctuation", () => {
  const rhythm = phrasesIn(turn, speakers).map(({ text, pause }) => text + (pause > 0.1 ? ' ·' : ''));
  expect(rhythm.join('|')).toBe('Лисёнок ·|у тебя|две|точки ·|Верно! ·|Сколько будет|два|плюс|три ·');
});

test('an unknown key is never read out', () => {
  expect(sentenceOf(message('test:missing'))).toBe('');
});

test('the stress list decides words that can be read in two ways', () => {
  const accented = withAccents('Занятые кружки, котёл стоит', readStresses('ru'));
  expect(shownStresses(accented)).toEqual([
    ['занятые', 1],
    ['кружки', 2],
    ['котёл', 2],
    ['стоит', 2],
  ]);
  expect(unmarkedWords(`${accented} и абракадабра`)).toEqual(['абракадабра']);
});

test('an entry with the word before it wins over the plain one', () => {
  const stresses = new Map(Object.entries({ числа: 5, 'все числа': 2 }));
  expect(withAccents('от числа все числа', stresses)).toBe('от числа\u0301 все чи\u0301сла');
});
