/**
 * Returns a test for errors that come from a failed `import()`. Each browser words them differently, but Vite announces
 * every one before it is thrown.
 */
export function watchDownloads(): (error: unknown) => boolean {
  const failures = new Set<unknown>();
  addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
  return (error) => failures.has(error);
}
