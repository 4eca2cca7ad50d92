// What a cell's text shows it to be.
import { MISREAD_RUSSIAN } from '../files/text';

/** Word's bullets include letters of the Symbol and Wingdings fonts. */
const BULLET = String.raw`[-–—*·•◦▪▫■□●○‣⁃§✓✔➢➤►\uf000-\uf0ff]`;
const AGE = String.raw`(?:aged? \d\d?|\d\d?(?:[.,]\d)? ?(?:лет|года?|г|years?(?: old)?|yrs?|y\.?o|y)\.?(?: \d\d? ?(?:мес\p{L}*|months?)\.?)?)`;
const DATE = String.raw`\d\d?[./]\d\d?[./]\d{2,4}(?: ?г\.?(?: ?р\.?)?)?`;

const ONLY_BULLET = new RegExp(`^(${BULLET}|o)$`, 'u');
const DATA = new RegExp(String.raw`^([\d\s.,:/()№#%+-]+|${AGE})$|^\d{4}-\d\d-\d\dT|\S@[^\s@]+\.\S`, 'iu');
const BEFORE_NAME = new RegExp(
  String.raw`^(\d{1,3}[.)] ?|\d{1,3} |${BULLET} |(?![-*])${BULLET})(?=\D)|^o (?=\p{Lu})|^'(?=[=+@-])`,
  'u',
);
const AFTER_NAME = new RegExp(String.raw`,? (?:[-–—] )?(?:\(?(?:${AGE}|${DATE})\)?)$| [-–—] \d\d?$`, 'iu');

export const isBullet = (cell: string): boolean => ONLY_BULLET.test(cell);

/** A number, an age, a date, an address, a telephone or a bullet. */
export const isData = (cell: string): boolean => DATA.test(cell) || isBullet(cell);

/** Drops a list's numbering, bullet and punctuation, an age, and what keeps Excel from reading a formula. */
export const bareName = (cell: string): string =>
  cell
    .replace(BEFORE_NAME, '')
    .replace(/^="(.*)"$/, '$1')
    .replace(/ ?[;,]$/, '')
    .replace(AFTER_NAME, '')
    // An initial keeps its full stop.
    .replace(/(?!jr|sr)(\p{L}{2})\.$/iu, '$1');

/** 1А, 1 а and 1 «А» are one group. */
export const plainGroup = (group: string): string =>
  group
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s."«»]/g, '');

export const isClassName = (text: string): boolean => /^\d\d?-?\p{L}$/u.test(plainGroup(text));

const DAMAGE = [
  /\ufffd|\?\?/,
  // UTF-8 that was read as a Windows encoding.
  /([ÐÑ][^ -~]){2}|([РС][^ -~А-яЁё].{0,4}){2}|Ã[\u00a1-\u00bf]/,
  MISREAD_RUSSIAN,
  // Western, KOI8, DOS and Mac text that was read as a Windows encoding.
  /[a-z]{2}[а-я]|(^| )[а-я][А-Я]{2}|[ЂЃ€‚ƒ†‡‰‹ЌЋЏ¤¦¬ª¯]/,
];

/** Whether its letters have been lost, or read in the wrong encoding. */
export const isGarbled = (text: string): boolean => DAMAGE.some((pattern) => pattern.test(text));
