import { t } from '../../platform/i18n';
import { Button } from '../parts/button';
import { useSpoken } from '../parts/use-speech';
import { Notice } from './notice';

/** The way on is a reload: a browser remembers a failed import, and the match is saved. */
export function Trouble({ onHome }: { readonly onHome: () => void }) {
  return (
    <Notice title={useSpoken('app:say.trouble').text}>
      <p>{t('app:troubleDetail')}</p>
      <div class="row">
        <Button
          icon="again"
          look="go"
          isWorded
          label={t('app:tryAgain')}
          play="retry"
          onPress={() => location.reload()}
        />
        <Button icon="home" label={t('app:home')} onPress={onHome} />
      </div>
    </Notice>
  );
}
