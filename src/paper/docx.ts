import {
  AlignmentType,
  Document,
  HeadingLevel,
  ImageRun,
  Packer,
  PageOrientation,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
  convertMillimetersToTwip as twips,
} from 'docx';
import type { VNode } from 'preact';
import { HEAD_SHADE, printable, TASK_PICTURE, type Block, type Paper, type Row } from './paper';

export interface WordOptions {
  /** The language that Word checks the spelling in. */
  readonly language: string;
  readonly pngOf: (picture: VNode) => Promise<ArrayBuffer>;
}

// A4, in millimetres.
const [SHORT_SIDE, LONG_SIDE, MARGIN] = [210, 297, 15];
const PIXELS_A_MILLIMETRE = 96 / 25.4;
/** In half points. */
const SIZES = { title: 30, heading: 26, text: 24, table: 22, dense: 16 };
const PADDING = { top: 30, bottom: 30, left: 70, right: 70 };

const run = (text: string, look: { bold?: boolean; italics?: boolean; size?: number } = {}) =>
  new TextRun({ text: printable(text), ...look });

function tableOf(rows: readonly TableRow[], widths: readonly number[], page: number): Table {
  const columnWidths = widths.map((percent) => Math.round((twips(page) * percent) / 100));
  const width = { size: twips(page), type: WidthType.DXA };
  return new Table({ rows, width, columnWidths, layout: TableLayoutType.FIXED, margins: PADDING });
}

function rowOf(cells: Row, size: number, isHead: boolean): TableRow {
  const children = cells.map(({ text, columns = 1, rows = 1, isStrong, shade = isHead ? HEAD_SHADE : undefined }) => {
    const look = { bold: isHead || isStrong === true, size };
    // A row across the whole table heads those after it.
    const layout = { spacing: { before: 0, after: 0 }, keepNext: cells.length === 1 };
    return new TableCell({
      children: text.split('\n').map((line) => new Paragraph({ children: [run(line, look)], ...layout })),
      ...(columns > 1 && { columnSpan: columns }),
      ...(rows > 1 && { rowSpan: rows }),
      ...(shade && { shading: { fill: shade.slice(1) } }),
    });
  });
  return new TableRow({ children, cantSplit: true, ...(isHead && { tableHeader: true }) });
}

async function taskCell(text: string, picture: VNode, { pngOf }: WordOptions): Promise<TableCell> {
  const { width, height } = TASK_PICTURE;
  const transformation = { width: width * PIXELS_A_MILLIMETRE, height: height * PIXELS_A_MILLIMETRE };
  const image = new ImageRun({ type: 'png', data: await pngOf(picture), transformation });
  return new TableCell({
    children: [new Paragraph({ children: [run(text, { size: SIZES.table })] }), new Paragraph({ children: [image] })],
  });
}

async function partOf(block: Block, page: number, options: WordOptions): Promise<Paragraph | Table> {
  switch (block.type) {
    case 'heading':
      return new Paragraph({ heading: HeadingLevel.HEADING_1, children: [run(block.text)] });
    case 'item':
      return new Paragraph({ bullet: { level: 0 }, children: [run(block.text)] });
    case 'note':
      return new Paragraph({
        spacing: { before: 120 },
        children: [run(block.text, { italics: true, size: SIZES.table })],
      });
    case 'text':
      return new Paragraph({
        children: [...(block.label ? [run(`${block.label}: `, { bold: true })] : []), run(block.text)],
      });
    case 'table': {
      const size = block.isDense ? SIZES.dense : SIZES.table;
      const rows = [...block.head, ...block.rows].map((row, place) => rowOf(row, size, place < block.head.length));
      return tableOf(rows, block.widths, page);
    }
    case 'tasks': {
      const cells = await Promise.all(block.tasks.map(({ text, picture }) => taskCell(text, picture, options)));
      const rows = cells.flatMap((_, place) =>
        place % 2 ? [] : new TableRow({ children: cells.slice(place, place + 2), cantSplit: true }),
      );
      return tableOf(rows, [50, 50], page);
    }
  }
}

async function sectionOf({ title, about, blocks, isLandscape }: Paper, options: WordOptions) {
  const margin = twips(MARGIN);
  const orientation = isLandscape ? PageOrientation.LANDSCAPE : PageOrientation.PORTRAIT;
  const width = (isLandscape ? LONG_SIDE : SHORT_SIDE) - 2 * MARGIN;
  const page = {
    size: { width: twips(SHORT_SIDE), height: twips(LONG_SIDE), orientation },
    margin: { top: margin, bottom: margin, left: margin, right: margin },
  };
  const children = [
    new Paragraph({ heading: HeadingLevel.TITLE, children: [run(title)] }),
    ...about.map((line) => new Paragraph({ alignment: AlignmentType.CENTER, children: [run(line)] })),
    ...(await Promise.all(blocks.map((block) => partOf(block, width, options)))),
  ];
  return { properties: { page }, children };
}

/** Each paper begins a new page. Titles and headings use Word's own styles, so that one change restyles them all. */
export async function docxOf(papers: readonly Paper[], options: WordOptions): Promise<Blob> {
  const strong = (size: number) => ({ size, bold: true, color: '000000' });
  const styles = {
    document: {
      run: { font: 'Times New Roman', size: SIZES.text, language: { value: options.language } },
      paragraph: { spacing: { before: 50, after: 50 } },
    },
    title: { run: strong(SIZES.title), paragraph: { alignment: AlignmentType.CENTER } },
    heading1: { run: strong(SIZES.heading), paragraph: { keepNext: true, spacing: { before: 160, after: 70 } } },
  };
  const sections = await Promise.all(papers.map((paper) => sectionOf(paper, options)));
  return Packer.toBlob(new Document({ creator: '', lastModifiedBy: '', styles: { default: styles }, sections }));
}
