import type { Format } from '../records/format';

/** A completed lesson. The key says it all, so the home screen learns of it without reading a single answer. */
export const DONE: Format<true> = { kind: 'done', version: 1, encode: () => [], decode: () => true, join: () => true };
