import { message, type KeyedMessage, type Message } from '../learning/message';

/** Something that the user can mend. It is shown as plain words, with no stack. */
export class UsageError extends Error {
  constructor(readonly problems: readonly Message[]) {
    super('The command cannot go on.');
  }
}

export const refusal = (key: string, values?: KeyedMessage['values'], details: readonly Message[] = []): UsageError =>
  new UsageError([message(`cli:${key}`, values), ...details]);

/** The `code` of a system error, such as `ENOENT`. */
export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);
