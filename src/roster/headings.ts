import { filledCells, type Row } from './list';

const HEADINGS = {
  family: /^(фамилия|(legal)?(lastname|surname|familyname))$/,
  given: /^(имя|(legal)?(firstname|givenname|forename|christianname))s?$/,
  preferredFamily: /^preferred(lastname|surname|familyname)$/,
  preferredGiven: /^((preferred|chosen)(first|given|fore)?name|knownas)$/,
  familyFirst: /^(фио?|фамилияи?имя(и?отчество)?|(lastname|surname|last)(and)?first(name)?)$/,
  full: /^((full|legal)?names?|students?|pupils?|child(ren)?|learners?|полноеимя|имена|имяи?фамилия|учени(к|ца|ки)|ребенок|дети|студент|(уча|обучаю)щи[йе]ся|воспитанники?)$/,
  group:
    /^((номер|название|возрастная)?(групп[аы]|класса?)|раздел|секция|(group|section|class|homeroom|classroom|form|(form)?(tutor|reg(istration)?)?group|reg)(s|name)?)$/,
  role: /^(роль|роли|тип(пользователя)?|(user|enroll?ment)?(roles?|type))$/,
};

export type Heading = keyof typeof HEADINGS;
const ALL = Object.keys(HEADINGS) as Heading[];

/** «ФИО ребёнка» is the child's name. */
const WHOSE = /(ребенка|ученика|(уча|обучаю)щегося|воспитанника|полностью)$|^(student|child|pupil)s?(?=.*name$)/;
const LONGEST_HEADING = 80;

/** A heading, a role or a sheet's title that speaks of grown-ups. */
export const isAboutAdults = (text: string): boolean =>
  /родител|представител|опекун|матер[иь]|мать|мам[аы]|пап[аы]|от(ец|ца)|учител|воспитател|педагог|преподавател|ассистент|сотрудник|руководител|администратор|parent|guardian|carer|mother|father|relative|teacher|instructor|staff|aide|assistant|admin|manager|observer|proctor|designer|^ta(enrollment)?$/i.test(
    text,
  );

export function headingOf(cell: string): Heading | undefined {
  // A figure or another separator marks a title, or a line that has been split in the wrong way.
  if (!cell || cell.length > LONGEST_HEADING || /[\d;|]/.test(cell) || isAboutAdults(cell)) return undefined;
  const word = cell
    .toLowerCase()
    .replace(/ё/g, 'е')
    .replace(/\(.*\)|\P{L}/gu, '')
    .replace(WHOSE, '');
  return ALL.find((heading) => HEADINGS[heading].test(word));
}

export const namesChildren = (heading: Heading | undefined): boolean =>
  heading !== undefined && heading !== 'group' && heading !== 'role';

export interface Header {
  /** The lower one, where the headings take two rows. */
  readonly row: Row;
  /** Each column's heading as it is written, and what it means. */
  readonly texts: readonly string[];
  readonly headings: readonly (Heading | undefined)[];
}

const ROWS_SEARCHED = 30;

const headingsIn = ({ cells }: Row) => cells.map(headingOf);

/** The row near the top that names the most columns, one of them a name; of equals, the widest. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const [best] = top
    .map((row, place) => ({ row, place, headings: headingsIn(row) }))
    .filter(({ row, place, headings }) => headings.some(namesChildren) && !isPupilWithRole(row, top[place + 1]))
    .map((one) => ({ ...one, named: one.headings.filter(Boolean).length, width: filledCells(one.row).length }))
    .sort((a, b) => b.named - a.named || b.width - a.width);
  if (!best) return undefined;
  const { row, place, headings } = best;
  const [above, below] = [top[place - 1], top[place + 1]];
  if (below && areStacked(row, below)) return stacked(row, below);
  return above && areStacked(above, row) ? stacked(above, row) : { row, texts: row.cells, headings };
}

/** "Mia, student" is no heading: what stands under "student" is another role, or nothing. */
function isPupilWithRole(row: Row, next: Row | undefined): boolean {
  const roles = row.cells.filter((cell) => namesChildren(headingOf(cell)));
  if (roles.length > 1 || !isPupilRole(roles[0] ?? '') || filledCells(row).length < 2) return false;
  const column = row.cells.findIndex(isPupilRole);
  const under = next?.cells[column] ?? '';
  return isPupilRole(under) || isAboutAdults(under) || (column > 0 && !next);
}

export const isPupilRole = (cell: string): boolean =>
  /^(student|pupil|learner|child|ученик|ученица|студент|учащийся|обучающийся|воспитанник|реб[её]нок)$/i.test(cell);

/** «Ребёнок» over «Фамилия» and «Имя»: the lower row names the parts, and the upper one has headings of its own. */
const areStacked = (upper: Row, lower: Row): boolean =>
  lower.number === upper.number + 1 &&
  headingsIn(lower).some((heading) => namesChildren(heading) && heading !== 'full') &&
  filledCells(upper).length > 1 &&
  // «Группа | Ромашка» and «Воспитатель: | Белова» are titles: they name no child.
  headingsIn(upper).some((heading, column) => namesChildren(heading) || (heading && !lower.cells[column]));

function stacked(upper: Row, lower: Row): Header {
  let over = '';
  const columns = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, column) => {
    const [top = '', bottom = ''] = [upper.cells[column], lower.cells[column]];
    over = top || over;
    const text = bottom ? [over, bottom].filter(Boolean).join(': ') : top;
    return { text, heading: isAboutAdults(text) ? undefined : headingOf(bottom || top) };
  });
  return { row: lower, texts: columns.map(({ text }) => text), headings: columns.map(({ heading }) => heading) };
}
