import { t } from '../../../i18n/index';
import { Button } from '../../kit/button';
import { useSpoken } from '../../kit/use-speech';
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
