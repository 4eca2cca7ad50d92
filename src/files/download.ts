/** Long enough for a slow tablet to have started on the file. */
const RELEASE_AFTER_MS = 60_000;

/** A sandboxed frame drops a download without a word, so offer the same content as text beside it. */
export function download(name: string, content: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  const link = Object.assign(document.createElement('a'), { href: url, download: name });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(url), RELEASE_AFTER_MS);
}
