/** Reads one byte past `limit` at most: enough for a reader to refuse a huge file without loading it. */
export const readBytes = async (file: Blob, limit: number): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
