import { at } from '../../core/lists';
import { language, LANGUAGES } from '../../i18n/index';
import { Glyph } from './pictures';
import { useServices } from './services';

/** Names the next language in that language, so that whoever needs it can read it. */
export function LanguageButton({ isWorded = false }: { readonly isWorded?: boolean }) {
  const services = useServices();
  const codes = Object.keys(LANGUAGES);
  const code = at(codes, (codes.indexOf(language.value) + 1) % codes.length);
  return (
    <button
      type="button"
      class={`chunky chunky-plain ${isWorded ? 'chunky-worded' : 'chunky-round'}`}
      lang={code}
      title={LANGUAGES[code]}
      onClick={() => services.chooseLanguage(code)}
    >
      <Glyph name="globe" />
      <span class={isWorded ? undefined : 'visually-hidden'}>{LANGUAGES[code]}</span>
    </button>
  );
}
