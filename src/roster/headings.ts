import type { Row } from './list';

const HEADINGS = {
  family: /^(фамилия|lastname|surname|familyname)$/,
  given: /^(имя|firstname|givenname|forename|christianname)s?$/,
  familyFirst: /^(фио?|фамилияи?имя(и?отчество)?|(lastname|surname|last)(and)?first(name)?)$/,
  full: /^((full)?names?|students?|pupils?|child(ren)?|learners?|полноеимя|имена|имяи?фамилия|учени(к|ца|ки)|ребенок|дети|студент|(уча|обучаю)щи[йе]ся|воспитанники?)$/,
  group: /^(групп[аы]|класс|раздел|секция|(group|section|class|homeroom)(s|name)?)$/,
};

export type Role = keyof typeof HEADINGS;
const ROLES = Object.keys(HEADINGS) as Role[];

/** «ФИО ребёнка» is the child's name; «ФИО родителя» must not be. */
const WHOSE = /(ребенка|ученика|(уча|обучаю)щегося|воспитанника|полностью)$|^(student|child|pupil)s?(?=.*name$)/;
const LONGEST_HEADING = 80;

export function roleOf(cell: string): Role | undefined {
  // A figure or another separator marks a title, or a line that has been split in the wrong way.
  if (cell.length > LONGEST_HEADING || /[\d;|]/.test(cell)) return undefined;
  const word = cell
    .toLowerCase()
    .replace(/ё/g, 'е')
    .replace(/\(.*\)|\P{L}/gu, '')
    .replace(WHOSE, '');
  return ROLES.find((role) => HEADINGS[role].test(word));
}

export const isNameRole = (role: Role | undefined): boolean => role !== undefined && role !== 'group';

const ROWS_SEARCHED = 30;

/** The row near the top that names the most columns, one of them a name; of equals, the widest. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const named = ({ cells }: Row) => cells.filter(roleOf).length;
  const width = ({ cells }: Row) => cells.filter(Boolean).length;
  return rows
    .slice(0, ROWS_SEARCHED)
    .filter(({ cells }) => cells.map(roleOf).some(isNameRole))
    .sort((a, b) => named(b) - named(a) || width(b) - width(a))[0];
}
