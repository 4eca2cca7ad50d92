/** The value that this share of the values do not exceed. */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

export const ms = (value) => `${Math.round(value)} ms`;
export const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
export const times = (ratio) => `${ratio.toFixed(2)}×`;

const cells = (...texts) => `| ${texts.join(' | ')} |`;

export const TABLE_HEAD = [cells('Figure', 'Measured', 'Baseline', 'Target', 'Met'), cells(...Array(5).fill('---'))];

export const tableRow = ({ figure, measured, baseline = '', target, isMet }) =>
  cells(figure, measured, baseline, target, isMet ? 'yes' : '**no**');
