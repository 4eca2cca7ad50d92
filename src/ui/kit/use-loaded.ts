import { useEffect, useState } from 'preact/hooks';

/** Null while the download is on its way. A failure is thrown to the app, which offers another try. */
export function useLoaded<T extends object>(load: () => Promise<T>): T | null {
  const [state, setState] = useState<{ value: T | null } | { error: unknown }>({ value: null });
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error: unknown) => setState({ error }),
    );
  }, [load]);
  if ('error' in state) throw state.error;
  return state.value;
}
