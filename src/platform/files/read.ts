/** Reads one byte past `limit` at most: enough for a reader to refuse a huge file without loading it. */
export const readBytes = async (file: Blob, limit: number): Promise<Uint8Array> =>
  // Safari 13 has no Blob.arrayBuffer().
  new Uint8Array(await new Response(file.slice(0, limit + 1)).arrayBuffer());
