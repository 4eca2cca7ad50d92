import { t } from '../../i18n/index';
import { Guide, Glyph, type Mood } from './pictures';

/** The guide herself is the button that says the last line again. */
export function SayAgain({ mood, onPress }: { readonly mood: Mood; readonly onPress: () => void }) {
  return (
    <button type="button" class="say-again" aria-label={t('app:sayAgain')} onClick={onPress}>
      <Guide mood={mood} />
      <span class="say-again-badge">
        <Glyph name="speaker" />
      </span>
    </button>
  );
}
