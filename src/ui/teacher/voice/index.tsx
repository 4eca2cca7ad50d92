import { t } from '../../../i18n/index';
import { useLoaded } from '../../kit/use-loaded';
import type { PageProps } from '../page';

async function load() {
  const page = await import('./voice-page');
  await page.loadVoiceWords();
  return page;
}

/** Few open it, so it does not come with the desk. */
export function VoicePage(props: PageProps) {
  const page = useLoaded(load);
  return page ? <page.VoicePage {...props} /> : <p role="status">{t('app:loading')}</p>;
}
