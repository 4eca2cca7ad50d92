/**
 * The history entry remembers which sitting its tab was playing, so that a reload returns to it. Null when it was playing
 * none, and undefined when the entry does not say.
 */
export function rememberedSitting(): string | null | undefined {
  const state: unknown = history.state;
  if (typeof state !== 'object' || state === null || !('sitting' in state)) return undefined;
  return typeof state.sitting === 'string' ? state.sitting : null;
}

export const rememberSitting = (id: string | null): void => replace({ sitting: id }, location.href);

/** A link that names a language would otherwise undo the child's choice on a reload. */
export function rememberLanguage(code: string): void {
  const url = new URL(location.href);
  if (!url.searchParams.has('lang')) return;
  url.searchParams.set('lang', code);
  replace(history.state, url.href);
}

export const wasReloaded = (): boolean =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type === 'reload');

function replace(state: unknown, url: string): void {
  try {
    history.replaceState(state, '', url);
  } catch {
    // Some sandboxed frames refuse; a reload there starts from the link, which resumes too.
  }
}
