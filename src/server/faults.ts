import type { Refusal } from '../sync/protocol';

/** A request that the server will not carry out. Its sender is told why. */
export class Refused extends Error {
  constructor(
    readonly refusal: Refusal,
    readonly detail?: string,
  ) {
    super(refusal);
  }
}

/** The message alone: a driver's error object may carry a query's values, which are children's records and tokens. */
export function logFault(error: unknown): void {
  console.error(`${new Date().toISOString()} ${error instanceof Error ? error.message : String(error)}`);
}

/** Anything unforeseen, such as a full disk, is logged, and its sender may try again. */
export function refusalOf(error: unknown): { refused: Refusal; detail?: string } {
  if (error instanceof Refused) return { refused: error.refusal, ...(error.detail && { detail: error.detail }) };
  logFault(error);
  return { refused: 'unavailable' };
}
