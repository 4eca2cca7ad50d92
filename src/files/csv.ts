import Papa from 'papaparse';

/** What Excel would run as a formula, or turn into a date, as it does with a group called 1-2. */
const NOT_TEXT_TO_EXCEL = /^[=+\-@\t\r\n]|^\d{1,2}[-/.]\d{1,2}$/;

/** The byte-order mark is what makes Excel read UTF-8. */
export const csvText = (rows: readonly (readonly (string | number)[])[], delimiter: string): string =>
  `\ufeff${Papa.unparse([...rows], { delimiter, escapeFormulae: NOT_TEXT_TO_EXCEL })}\r\n`;
