import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import words from '../../locales/en/class-list.json';
import { MAX_LIST_BYTES, readClassList } from '../../src/roster';
import { carryTicks } from '../../src/roster/ticks';
import { IS_FULL } from '../support/sample';
import { mangled } from './support/mangle';
import { workbook } from './support/workbook';

const FOLDER = 'tests/fixtures/class-lists';
const FILES = readdirSync(FOLDER).filter((file) => !file.startsWith('.'));
const bytesOf = (file) => new Uint8Array(readFileSync(`${FOLDER}/${file}`));
const namesIn = (list) => list.children?.map(({ name }) => name) ?? list.problem;

const NAMES = {
  ru: ['Анна Иванова', 'Артём Ким', 'Фёдор Петров-Водкин', 'Марина Шевченко'],
  en: ["Zoë O'Neil", 'José García', 'Mary Ann van der Berg', 'Tom Smith'],
};
const GROUPS = { ru: ['1А', '1А', '1Б', '1Б'], en: ['Robins', 'Robins', 'Wrens', 'Wrens'] };

test.each(FILES)('%s gives the same four children, each in her group', (file) => {
  const language = file.slice(0, 2);
  const hasGroups = !/pasted|classroom/.test(file);
  const { children } = readClassList(bytesOf(file));
  expect(children).toMatchObject(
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
  ['Алина Ким\nУстин Пак\nРадомир Цой', ['Алина Ким', 'Устин Пак', 'Радомир Цой']],
  ['Ильина Злата\nПушкин Лев', ['Злата Ильина', 'Лев Пушкин']],
  ['Иванова Марина\nАлина Ким\nПетров Костя', ['Марина Иванова', 'Алина Ким', 'Костя Петров']],
  ['Cruz Vega, Ana\nLee, Sam\nKim, Eve', ['Ana Cruz Vega', 'Sam Lee', 'Eve Kim']],
  ['Student\n"Lee, Sam, Jr."\n"Ray, III, Tom"', ['Sam Lee Jr.', 'Tom Ray III']],
  ['•\tAnn Lee\n\uf0b7\tBen Ray\no\tCat Orr', ['Ann Lee', 'Ben Ray', 'Cat Orr']],
  ['·   Ann\n▪Ben\n* Cat', ['Ann', 'Ben', 'Cat']],
  ['1) Орлова Анна;\n2) Зуев Пётр,\n3) Вера К.\n4) Котова Ева.', ['Анна Орлова', 'Пётр Зуев', 'Вера К.', 'Ева Котова']],
  ['Аня 5 лет\nБоря (4 года)\nВера — 6\nГена 12.03.2020\nАня 2', ['Аня', 'Боря', 'Вера', 'Гена', 'Аня 2']],
  ['\x1b[31mAnn\x1b[0m\nBen', ['Ann', 'Ben']],
  ['Ann, 5 years\nBen, age 4', ['Ann', 'Ben']],
  ['Name\nAnn\nBen\nTotal: 2', ['Ann', 'Ben']],
  [`<b>Аня</b>\n=1+1\nO'Neil "Jr"`, ['<b>Аня</b>', '=1+1', `O'Neil "Jr"`]],
])('pasting %j', (text, names) => {
  expect(namesIn(readClassList(text))).toEqual(names);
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
  ['garbled', Buffer.from([0x80, 0xad, 0xad, 0xa0])],
  ['not-a-name', 'Name\nAnn\nann@example.org'],
  ['not-a-list', '%PDF-1.7\n'],
  ['not-a-list', readFileSync('tests/fixtures/backup-v1.json')],
  ['old-workbook', [0xd0, 0xcf, 0x11, 0xe0, 0]],
  ['broken-workbook', bytesOf('ru-excel.xlsx').slice(0, 900)],
  ['too-many', 'Ann\n'.repeat(501)],
  ['too-long', 'Ann\n'.repeat(5001)],
  ['too-large', new Uint8Array(MAX_LIST_BYTES + 1)],
])('a list is refused as %s', (cause, content) => {
  expect(readClassList(new Uint8Array(Buffer.from(content)))).toMatchObject({
    ok: false,
    problem: { key: `class-list:${cause}` },
  });
});

const described = (source, choices) => {
  const list = readClassList(source, choices);
  return list.children?.map(({ name, group }) => (group ? `${name}/${group}` : name)).join(', ') ?? list.problem.key;
};

test.each([
  ['roles', 'role,givenName,familyName\nteacher,Pat,Orr\nstudent,Ann,Lee\nguardian,Jo,Lee', 'Ann Lee'],
  ['roles and no headings', 'Ann Lee,Student\nBen Ray,Student\nPat Orr,Teacher', 'Ann Lee, Ben Ray'],
  ['a parent’s column', 'ФИО (мамы);Ребёнок\nОрлова Нина;Орлова Анна', 'Анна Орлова'],
  ['British headings', 'Legal Surname,Preferred Forename,Reg Group\nLee,Ann,Owls', 'Ann Lee/Owls'],
  ['one heading over three columns', 'ФИО;;;Класс\nОрлова;Анна;Ильинична;1А', 'Анна Орлова/1А'],
  ['two rows of headings', 'Ребёнок;;Группа\nФамилия;Имя;\nОрлова;Анна;Пчёлки', 'Анна Орлова/Пчёлки'],
  ['the same for her parent', 'Родитель;;Ребёнок;\nФамилия;Имя;Фамилия;Имя\nЗуева;Нина;Орлова;Анна', 'Анна Орлова'],
  ['a title of two cells', 'Группа;Пчёлки\nФамилия;Имя\nОрлова;Анна', 'Анна Орлова'],
  ['a line above each group', 'Owls:\nAnn\n\nGroup 2\nBen\nCat', 'Ann/Owls, Ben/Group 2, Cat/Group 2'],
  ['the same in Russian', 'Группа «Пчёлки»\nАня\n1Б\nБоря', 'Аня/Пчёлки, Боря/1Б'],
  ['each group written once', 'Group,Name\nA,Ann\n,Ben\n,Cat\nB,Dan\n,Eve', 'Ann/A, Ben/A, Cat/A, Dan/B, Eve/B'],
  ['a child with no group', 'Name,Group\nAnn,A\nBen,\nCat,B', 'Ann/A, Ben, Cat/B'],
  ['more blank rows than a list may have', `Name,Group\nAnn,A\n${',\n'.repeat(9000)}`, 'Ann/A'],
])('a table with %s', (_, text, children) => expect(described(text)).toBe(children));

const ANN_AND_BEN = [['Name'], ['Ann Lee'], ['Ben Ray']];

test.each([
  [
    'merged groups',
    [
      {
        rows: [
          ['Group', 'Name'],
          ['A', 'Ann'],
          ['', 'Ben'],
          ['', 'Cat'],
        ],
        merges: ['A2:A3'],
      },
    ],
    'Ann/A, Ben/A, Cat',
  ],
  ['a hidden sheet', [{ rows: [['Name'], ['Old']], isHidden: true }, { rows: ANN_AND_BEN }], 'Ann Lee, Ben Ray'],
  [
    'a sheet without headings',
    [
      { title: 'A', rows: ANN_AND_BEN },
      { title: 'B', rows: [['Cat Orr']] },
    ],
    'Ann Lee/A, Ben Ray/A, Cat Orr/B',
  ],
  [
    'notes and parents',
    [
      { rows: [['Fill in by Friday, please']] },
      { title: 'Parents', rows: [['Name'], ['Jo Lee']] },
      { rows: ANN_AND_BEN },
    ],
    'Ann Lee, Ben Ray',
  ],
  [
    'a sheet for each month',
    [{ rows: ANN_AND_BEN }, { rows: [...ANN_AND_BEN, ['Cat Orr']] }],
    'Ann Lee, Ben Ray, Cat Orr',
  ],
  [
    'far cells',
    [{ rows: ANN_AND_BEN, more: '<row r="1048575"><c r="XFD1048575"><v>1</v></c></row><row r="1048576"/>' }],
    'Ann Lee, Ben Ray',
  ],
  [
    'only far cells',
    Array(10).fill({ rows: [], more: '<row r="9999"><c r="ZZ9999"><v>1</v></c></row>' }),
    'class-list:which-sheet',
  ],
])('a workbook with %s', (_, sheets, children) => expect(described(workbook(sheets))).toBe(children));

test.each([
  ['sheets', workbook([{ rows: [['Old']], isHidden: true }, { rows: ANN_AND_BEN }]), { sheets: [0] }, 'Old'],
  [
    'columns',
    'Lee;Ann;Owls\nKim;Sam;Wrens',
    { columns: { name: 1, family: 0, group: 2 } },
    'Ann Lee/Owls, Sam Kim/Wrens',
  ],
  ['order', 'Lee Ann\nАнна Орлова', { order: 'family-first' }, 'Ann Lee, Орлова Анна'],
  ['encoding', new Uint8Array([0x80, 0xad, 0xad, 0xa0]), { encoding: 'ibm866' }, 'Анна'],
])('the adult has the last word on the %s', (_, source, choices, children) => {
  expect(described(source, choices)).toBe(children);
});

test.each([
  ['Zoë Anderson\nAndrew Thomson\nHeather Anderton', 'utf8'],
  ['\ufeffZoë Anderson\nАня', 'utf16le'],
  ['Zoë Anderson\nAndrew Thomson', 'latin1'],
])('%j is read from %s', (text, encoding) => {
  expect(namesIn(readClassList(Buffer.from(text, encoding)))).toEqual(text.replace('\ufeff', '').split('\n'));
});

test.each([
  ['a line is added above', 'Zed\nAnn Lee\nBen Ray\nCat Orr', {}, ['Ben Ray']],
  ['her name is corrected', 'Ann Lee\nBenny Ray\nCat Orr', {}, ['Benny Ray']],
  ['the order of names is changed', 'Ann Lee\nBen Ray\nCat Orr', { order: 'family-first' }, ['Ray Ben']],
  ['her line is removed', 'Ann Lee\nCat Orr', {}, []],
])('a tick stays with its child when %s', (_, text, choices, unticked) => {
  const before = readClassList('Ann Lee\nBen Ray\nCat Orr').children.map((one, place) => ({
    ...one,
    tick: place !== 1,
  }));
  const after = carryTicks(before, readClassList(text, choices).children);
  expect(after.filter(({ tick }) => tick === false).map(({ name }) => name)).toEqual(unticked);
});

test('a group that is spelled in several ways is one group', () => {
  const { children } = readClassList('Имя;Класс\nАня;1А\nБоря;1 а\nВера;1 «А».\nГена;1Б');
  expect(children.map(({ group }) => group)).toEqual(['1А', '1А', '1А', '1Б']);
});

function isTidyOrRefused(source) {
  const list = readClassList(source);
  if (list.ok) expect(namesIn(list).filter((name) => !/^\P{Cc}{1,100}$/u.test(name))).toEqual([]);
  else expect(words).toHaveProperty([list.problem.key.replace('class-list:', '')]);
}

const SCRAPS = [
  'Name',
  'Фамилия',
  'Имя',
  'Group',
  'role',
  'student',
  'Ann Lee',
  'Орлова',
  '1А',
  'a@b',
  '5 лет',
  '•',
  '"',
  ', ',
  ':',
  '',
];
const scraps = fc.constantFrom(...SCRAPS);
const tables = fc.array(fc.array(scraps, { maxLength: 4 }), { maxLength: 6 });
const { 'xl/worksheets/sheet1.xml': SHEET, ...REST } = unzipSync(bytesOf('ru-excel.xlsx'));

test.each([
  ['mangled file', fc.oneof(fc.uint8Array(), ...FILES.map((file) => mangled(bytesOf(file))))],
  [
    'mangled sheet',
    mangled(SHEET).map((sheet) => zipSync({ ...REST, 'xl/worksheets/sheet1.xml': sheet }, { level: 0 })),
  ],
  ['jumbled table', tables.map((rows) => rows.map((cells) => cells.join(';')).join('\n'))],
  ['jumbled workbook', fc.array(fc.record({ rows: tables, isHidden: fc.boolean() }), { maxLength: 3 }).map(workbook)],
])('a %s gives tidy names or a worded cause', (_, sources) => {
  fc.assert(fc.property(sources, isTidyOrRefused), { seed: 1, numRuns: IS_FULL ? 5000 : 300 });
});

// A pattern that is quadratic takes many minutes on one of these, and so runs into the timeout.
test.each([...SCRAPS.filter(Boolean), '\n', '" ', '('])(
  'a list of nothing but %j, as large as may be, is answered',
  (scrap) => {
    isTidyOrRefused(scrap.repeat(MAX_LIST_BYTES / scrap.length));
  },
);
