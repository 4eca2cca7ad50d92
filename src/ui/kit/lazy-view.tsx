import type { ComponentType } from 'preact';
import { loadWords, t } from '../../i18n/index';
import { useLoaded } from './use-loaded';

/** A view that comes, with its words, only when it is opened. */
export function lazyView<P extends object>(fetch: () => Promise<ComponentType<P>>, ...words: string[]) {
  const load = async () => ({ View: (await Promise.all([fetch(), loadWords(...words)]))[0] });
  return function LazyView(props: P) {
    const loaded = useLoaded(load);
    return loaded ? <loaded.View {...props} /> : <p role="status">{t('app:loading')}</p>;
  };
}
