import { linkUrl } from '../links/query';

/** What a tab's history entry remembers across a reload. The key `sitting` is the one that released versions wrote. */
export interface TabMemory {
  /** The id of the session that it was playing; null for none, and absent when the entry does not say. */
  readonly sitting?: string | null;
  /** That session, once it has finished and is no longer in storage. */
  readonly finished?: unknown;
}

let memory: TabMemory | undefined;
/** Set once the link has been rewritten, which Back would otherwise undo. */
let address: string | undefined;

export const tabMemory = (): TabMemory => (memory ??= { ...(history.state as TabMemory | null) });

const isOnSpare = (): boolean => Boolean((history.state as { isSpare?: boolean } | null)?.isSpare);

function write(method: 'pushState' | 'replaceState', isSpare: boolean): void {
  try {
    history[method]({ ...tabMemory(), isSpare }, '', address);
  } catch {
    // Some sandboxed frames refuse; a reload there starts from the link, which resumes too.
  }
}

export function rememberSession(id: string | null, finished?: unknown): void {
  memory = { sitting: id, finished };
  write('replaceState', isOnSpare());
}

/** A link that names a language would otherwise undo the child's choice on a reload. */
export function rememberLanguage(code: string): void {
  const url = linkUrl();
  if (!url.searchParams.has('lang')) return;
  url.searchParams.set('lang', code);
  address = url.href;
  write('replaceState', isOnSpare());
}

export const wasReloaded = (): boolean =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type === 'reload');

const backHandlers: (() => void)[] = [];

function onPop(): void {
  // A link that differs only in its fragment, opened in this tab, is announced as Back is.
  const isNewLink = history.state === null && location.hash !== '';
  if (isOnSpare() || isNewLink) return;
  write('replaceState', false);
  const handler = backHandlers[backHandlers.length - 1];
  // With no screen to go back to, she meant to leave, and the spare entry has only got in her way.
  if (!handler) history.back();
  else {
    write('pushState', true);
    handler();
  }
}

/**
 * Gives the browser's Back to `handler` until the returned function is called; the latest handler wins. It works by one
 * spare history entry, so a frame, which shares its host's history, leaves Back alone.
 */
export function takeBack(handler: () => void): () => void {
  if (window.parent !== window) return () => undefined;
  addEventListener('popstate', onPop);
  if (!isOnSpare()) write('pushState', true);
  backHandlers.push(handler);
  return () => void backHandlers.splice(backHandlers.indexOf(handler), 1);
}
