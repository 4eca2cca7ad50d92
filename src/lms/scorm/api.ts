import type { ScormVersion } from '../package-settings';

/** The LMS's side of SCORM, under one set of names. No call throws: a broken LMS must not stop the game. */
export interface Lms {
  initialize(): boolean;
  get(element: string): string;
  set(element: string, value: string): boolean;
  commit(): boolean;
  finish(): void;
}

const NAMES = {
  '1.2': { api: 'API', prefix: 'LMS', finish: 'Finish' },
  '2004': { api: 'API_1484_11', prefix: '', finish: 'Terminate' },
} as const;

const MAX_PARENTS = 20;

type Api = Readonly<Record<string, ((...values: string[]) => unknown) | undefined>>;

/** Reading anything from a window of another origin throws. */
function guarded<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function lineage(start: Window | null | undefined): Window[] {
  const windows: Window[] = [];
  for (let next = start; next && !windows.includes(next) && windows.length < MAX_PARENTS;) {
    const current = next;
    windows.push(current);
    next = guarded(() => current.parent);
  }
  return windows;
}

export function findLms(version: ScormVersion, start: Window): Lms | null {
  const names = NAMES[version];
  const parents = lineage(start);
  const openers = parents.flatMap((parent) => lineage(guarded(() => parent.opener as Window | null)));
  const api = [...parents, ...openers]
    .map((candidate) => guarded(() => Reflect.get(candidate, names.api) as Api | undefined))
    .find(Boolean);
  if (!api) return null;

  function call(name: string, ...values: string[]): string {
    const result = guarded(() => api?.[names.prefix + name]?.(...values));
    return typeof result === 'string' || typeof result === 'number' || result === true ? String(result) : '';
  }

  return {
    initialize: () => call('Initialize', '') === 'true',
    get: (element) => call('GetValue', element),
    set: (element, value) => call('SetValue', element, value) === 'true',
    commit: () => call('Commit', '') === 'true',
    finish: () => void call(names.finish, ''),
  };
}
