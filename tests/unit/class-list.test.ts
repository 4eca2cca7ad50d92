import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import words from '../../locales/en/class-list.json';
import { MAX_LIST_BYTES, readClassList, readPastedList } from '../../src/roster';
import { mangled } from './support/mangle';

const FOLDER = 'tests/fixtures/class-lists';
const FILES = readdirSync(FOLDER).filter((file) => !file.startsWith('.'));
const bytesOf = (file) => new Uint8Array(readFileSync(`${FOLDER}/${file}`));
const namesIn = (list) => list.children?.map(({ name }) => name) ?? list.problem;

const NAMES = {
  ru: ['Анна Иванова', 'Артём Ким', 'Фёдор Петров-Водкин', 'Марина Шевченко'],
  en: ["Zoë O'Neil", 'José García', 'Mary Ann van der Berg', 'Tom Smith'],
};
const GROUPS = { ru: ['1А', '1А', '1Б', '1Б'], en: ['Robins', 'Robins', 'Wrens', 'Wrens'] };

test.each(FILES)('%s gives the same four children, and nothing about them but the group', async (file) => {
  const language = file.slice(0, 2);
  const hasGroups = !/pasted|classroom/.test(file);
  const { children } = await readClassList(bytesOf(file));
  expect(children).toEqual(
    NAMES[language].map((name, place) => ({ name, group: hasGroups ? GROUPS[language][place] : '' })),
  );
});

test.each([
  ['Аня', ['Аня']],
  ['Аня, Боря, Вера', ['Аня', 'Боря', 'Вера']],
  ['1. Аня\n2) Аня\n\n- Вера К.\n', ['Аня', 'Аня', 'Вера К.']],
  ['Иванова Марина\nПетров Костя', ['Марина Иванова', 'Костя Петров']],
  ['Марина Иванова\nАлина Ким', ['Марина Иванова', 'Алина Ким']],
  ['Smith, Ann\nLee, Sam\nKim, Eve', ['Ann Smith', 'Sam Lee', 'Eve Kim']],
  ['```csv\nName\nTom O’Neil\n```', ["Tom O'Neil"]],
  ['Name\nAnn\nBen\nTotal: 2', ['Ann', 'Ben']],
  [`<b>Аня</b>\n=1+1\nO'Neil "Jr"`, ['<b>Аня</b>', '=1+1', `O'Neil "Jr"`]],
])('pasting %j', async (text, names) => {
  expect(namesIn(await readPastedList(text))).toEqual(names);
});

test.each([
  ['no-children', ' \n'],
  ['no-headings', 'Ann;Lee\nSam;Kim'],
  ['no-headings', 'Ann, Ben, Cat\nDan, Eve'],
  ['no-name-heading', '№;Кто;Группа\n1;Аня;1А'],
  ['two-name-columns', 'Name,Student\nAnn,Ben'],
  ['extra-cells', 'Name,Group\nSmith, Ann,1A'],
  ['open-quote', 'Name,Group\n"Ann,1A\nBen,1A'],
  ['long-name', 'а'.repeat(101)],
  ['garbled', 'Name\n???? ???????'],
  ['not-a-name', 'Name\nAnn\nann@example.org'],
  ['not-a-list', '%PDF-1.7\n'],
  ['not-a-list', readFileSync('tests/fixtures/backup-v1.json')],
  ['old-workbook', [0xd0, 0xcf, 0x11, 0xe0, 0]],
  ['broken-workbook', bytesOf('ru-excel.xlsx').slice(0, 900)],
  ['too-many', 'Ann\n'.repeat(501)],
  ['too-long', 'Ann\n'.repeat(5001)],
  ['too-large', new Uint8Array(MAX_LIST_BYTES + 1)],
])('a list is refused as %s', async (cause, content) => {
  expect(await readClassList(new Uint8Array(Buffer.from(content)))).toMatchObject({
    ok: false,
    problem: { key: `class-list:${cause}` },
  });
});

test('a group that is spelled in several ways is one group', async () => {
  const { children } = await readPastedList('Имя;Класс\nАня;1А\nБоря;1 а\nВера;1 «А».\nГена;1Б');
  expect(children.map(({ group }) => group)).toEqual(['1А', '1А', '1А', '1Б']);
});

test('a mangled list gives tidy names or a worded cause', async () => {
  const files = fc.oneof(fc.uint8Array(), ...FILES.map((file) => mangled(bytesOf(file))));
  const holds = async (bytes) => {
    const list = await readClassList(bytes);
    if (list.ok) expect(namesIn(list).filter((name) => !/^\P{Cc}{1,100}$/u.test(name))).toEqual([]);
    else expect(words).toHaveProperty([list.problem.key.replace('class-list:', '')]);
  };
  await fc.assert(fc.asyncProperty(files, holds), { seed: 1, numRuns: 1000 });
});
