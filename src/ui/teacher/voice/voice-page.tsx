import { useCallback, useState } from 'preact/hooks';
import heard from '../../../../assets/voice/heard.json';
import { AVATARS } from '../../../art/avatars';
import { nameKey, phraseKey } from '../../../audio/recording/keys';
import { coverage, inOrder, linesIn, phrasesOfLanguage, type Heard, type Wanted } from '../../../audio/recording/order';
import { SPEECH_WORDS } from '../../../audio/wording';
import { at } from '../../../core/lists';
import { language, loadWords, t } from '../../../i18n/index';
import { givenName } from '../../../session/seating';
import { playerName } from '../../kit/names';
import { useServices } from '../../kit/services';
import { useLoaded } from '../../kit/use-loaded';
import { byName } from '../children/fields';
import { CheckBox } from '../kit';
import type { PageProps } from '../page';
import { FileCard } from './file-card';
import { Recorder } from './recorder';
import { useLibrary, type Library } from './use-library';
import './voice.css';

const LISTS = ['phrases', 'names'] as const;
const GUEST = { name: '', avatar: at(AVATARS, 0) };

export const loadVoiceWords = () => loadWords('voice', ...SPEECH_WORDS, ...heard.words);

export function VoicePage(props: PageProps) {
  const library = useLibrary(props.store);
  return (
    <>
      <div class="desk-stack tight">
        <h2>{t('voice:title')}</h2>
        <p>{t('voice:about')}</p>
      </div>
      {library === 'refused' && <p class="desk-note warning">{t('voice:noStorage')}</p>}
      {typeof library === 'object' && <Studio key={language.value} {...props} library={library} />}
    </>
  );
}

async function scriptFor(code: string) {
  const phrases = await phrasesOfLanguage(code);
  const lines = (said: unknown) => linesIn(said as Heard, code, phrases, t('voice:anyName'));
  const first = lines(heard.first);
  return { first, phrases: inOrder(phrases, first, lines(heard.later)) };
}

/** What the guide calls her: her given name, or without one her picture's. */
function calledBy(child: typeof GUEST): Wanted {
  const name = givenName(child.name);
  const text = playerName({ ...child, name });
  return { text, key: name ? nameKey(name) : phraseKey(language.value, text) };
}

function Studio({ store, childId, library }: PageProps & { readonly library: Library }) {
  const { preferences } = useServices();
  const script = useLoaded(useCallback(() => scriptFor(language.peek()), []));
  const child = store.children().find(({ id }) => id === childId);
  const [shown, setShown] = useState<(typeof LISTS)[number]>(child ? 'names' : 'phrases');
  if (!script) return null;

  const called = (store.children().length > 0 ? byName(store.children()) : [GUEST]).map(calledBy);
  const lists = { phrases: script.phrases, names: [...new Map(called.map((one) => [one.key, one])).values()] };
  const named = called.filter(({ key }) => library.had.has(key)).length / called.length;
  const percentIf = (share: number) => Math.floor(100 * coverage(script.first, library.had, share));
  const [percent, withNames] = [percentIf(named), percentIf(1)];

  return (
    <div class="voice-studio">
      <section class="desk-card">
        <label class="desk-field">
          <span>
            {t('voice:covered', { percent })}{' '}
            {withNames > percent && <span class="desk-muted">{t('voice:withNames', { percent: withNames })}</span>}
          </span>
          <progress class="voice-progress" max={100} value={percent} />
        </label>
        <div class="desk-row voice-lists">
          {LISTS.map((list) => (
            <button
              key={list}
              type="button"
              class="desk-button"
              aria-pressed={list === shown}
              onClick={() => setShown(list)}
            >
              {t(`voice:lists.${list}`)}
            </button>
          ))}
        </div>
        <Recorder
          key={`${shown} ${lists[shown].length}`}
          list={lists[shown]}
          library={library}
          startAt={shown === 'names' && child ? calledBy(child).key : undefined}
        />
      </section>
      <div class="desk-stack">
        <section class="desk-card">
          <h3>{t('voice:how.title')}</h3>
          <p class="desk-muted">{t('voice:how.whole')}</p>
          <p class="desk-muted">{t('voice:how.speak')}</p>
          {library.had.size > 0 && (
            <CheckBox
              label={t('voice:use')}
              checked={preferences.current.value.ownVoice}
              onChange={(ownVoice) => preferences.change({ ownVoice })}
            />
          )}
        </section>
        <FileCard store={store} library={library} />
      </div>
    </div>
  );
}
