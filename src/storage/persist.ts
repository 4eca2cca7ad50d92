/** Asks the browser not to clear the site's data when space runs short. Older browsers and plain http cannot. */
export async function askToPersist(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}
