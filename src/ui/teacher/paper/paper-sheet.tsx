import './paper.css';
import { HEAD_SHADE, type Block, type Paper, type Row } from '../../../paper/paper';
import { QrCode } from '../share/qr-code';

function RowView({ row, isHead = false }: { readonly row: Row; readonly isHead?: boolean }) {
  const Tag = isHead ? 'th' : 'td';
  return (
    <tr data-heading={row.length === 1}>
      {row.map(({ text, columns, rows, isStrong, shade = isHead ? HEAD_SHADE : undefined }, place) => (
        <Tag key={place} colSpan={columns} rowSpan={rows} style={{ background: shade }}>
          {isStrong ? <strong>{text}</strong> : text}
        </Tag>
      ))}
    </tr>
  );
}

function BlockView({ block }: { readonly block: Block }) {
  switch (block.type) {
    case 'heading':
      return <h4>{block.text}</h4>;
    case 'item':
    case 'note':
      return <p class={`paper-${block.type}`}>{block.text}</p>;
    case 'text':
      return (
        <p>
          {block.label && <strong>{block.label}: </strong>}
          {block.text}
        </p>
      );
    case 'table':
      return (
        <table data-dense={block.isDense}>
          <colgroup>
            {block.widths.map((percent, place) => (
              <col key={place} style={{ width: `${percent}%` }} />
            ))}
          </colgroup>
          <thead>
            {block.head.map((row, place) => (
              <RowView key={place} row={row} isHead />
            ))}
          </thead>
          <tbody>
            {block.rows.map((row, place) => (
              <RowView key={place} row={row} />
            ))}
          </tbody>
        </table>
      );
    case 'tasks':
      return (
        <div class="paper-tasks">
          {block.tasks.map(({ text, picture }, place) => (
            <div key={place}>
              <p>{text}</p>
              {picture}
            </div>
          ))}
        </div>
      );
  }
}

/** It runs on to as many pages as it needs. */
export function PaperSheet({ paper }: { readonly paper: Paper }) {
  return (
    <section class="desk-sheet paper" data-landscape={paper.isLandscape}>
      {paper.link && (
        <div class="paper-code">
          <QrCode text={paper.link} />
        </div>
      )}
      <header>
        <h3>{paper.title}</h3>
        {paper.about.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </header>
      {paper.blocks.map((block, place) => (
        <BlockView key={place} block={block} />
      ))}
    </section>
  );
}
