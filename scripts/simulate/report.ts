import { at, sum } from '../../src/core/lists';

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

export const share = <T>(items: readonly T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / items.length;

export function percentile(numbers: readonly number[], rank: number): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  return at(sorted, Math.max(0, Math.ceil((rank / 100) * sorted.length) - 1));
}

export const percent = (fraction: number): string => `${(fraction * 100).toFixed(1)}%`;

export interface Row {
  readonly cells: readonly (string | number)[];
  /** Null for a row with no target. */
  readonly isMet: boolean | null;
}

/** Prints Markdown, ready for docs/simulation.md. A missed target fails the command. */
export function printTable(title: string, heads: readonly string[], rows: readonly Row[]): void {
  const verdict = ({ isMet }: Row) => (isMet === null ? 'none' : isMet ? 'met' : 'MISSED');
  const head = [...heads, 'Target'];
  const body = rows.map((row) => [...row.cells.map(String), verdict(row)]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => at(cells, column).length)));
  const written = (cells: readonly string[]) => `| ${cells.map((cell, i) => cell.padEnd(at(widths, i))).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log([title, '', ...[head, rule, ...body].map(written), ''].join('\n'));
  if (rows.some(({ isMet }) => isMet === false)) process.exitCode = 1;
}
