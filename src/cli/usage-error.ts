import { line, type KeyedLine, type Line } from '../learning/line';

/** Something that the user can mend. It is shown as plain words, with no stack. */
export class UsageError extends Error {
  constructor(readonly problems: readonly Line[]) {
    super('The command cannot go on.');
  }
}

export const refusal = (key: string, values?: KeyedLine['values'], details: readonly Line[] = []): UsageError =>
  new UsageError([line(`cli:${key}`, values), ...details]);

/** The `code` of a system error, such as `ENOENT`. */
export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);
