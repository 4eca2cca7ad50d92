import { strToU8, zipSync } from 'fflate';

const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

const sheetXml = ({ rows, merges = [], more = '' }) =>
  `<worksheet><sheetData>${rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('')}${more}</sheetData>` +
  `<mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`;

/** A bare .xlsx of sheets, each `{ rows, title, isHidden, merges, more }`, where `more` is further rows as XML. */
export function workbook(sheets) {
  const entries = sheets.map(
    ({ title, isHidden }, n) =>
      `<sheet name="${title ?? `Sheet${n}`}" r:id="r${n}" state="${isHidden ? 'hidden' : 'visible'}"/>`,
  );
  const links = sheets.map((_, n) => `<Relationship Id="r${n}" Target="worksheets/sheet${n}.xml"/>`);
  const parts = [
    ['xl/workbook.xml', `<workbook><sheets>${entries.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...sheets.map((sheet, n) => [`xl/worksheets/sheet${n}.xml`, sheetXml(sheet)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
}
