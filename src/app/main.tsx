import '../ui/kit/styles/fonts.css';
import '../ui/kit/styles/base.css';
import '../ui/kit/styles/parts.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { loadLesson } from '../files/course-index';
import { withDefaults } from '../course/lesson';
import type { Message } from '../learning/message';
import { openHost } from '../lms/open-host';
import { browserLanguage, LANGUAGES, loadWords, setLanguage } from '../i18n/index';
import { openPreferences } from '../storage/preferences';
import { SettingError } from '../links/setting-error';
import { whenIdle } from '../browser/timing';
import { linkQuery } from '../links/query';
import { readUrlSettings, type UrlSettings } from '../links/url-settings';
import { createSound } from '../audio/sound';
import { BadLink } from '../ui/child/notices/bad-link';
import { acceptFingerTaps } from '../ui/kit/finger-taps';
import { watchInput } from '../ui/kit/focus';
import { guardTaps } from '../ui/kit/tap-guard';
import type { Services } from '../ui/kit/services';
import { App } from './app';
import { rememberLanguage } from '../browser/history';
import { enterClass } from './enter-class';
import { warmUp } from './lazy';
import { requestOfLink } from './link';
import { openNavigation, type Navigation } from './navigation';

const root = document.getElementById('app') ?? document.body;

const FIRST_WORDS = ['app', 'avatars'];

const speak = (code: string | null | undefined) => setLanguage(code && code in LANGUAGES ? code : browserLanguage());

async function refuse(problems: readonly Message[], settings: UrlSettings): Promise<void> {
  await speak(settings.lang);
  await loadWords(
    ...FIRST_WORDS,
    ...problems.flatMap((problem) => ('key' in problem ? problem.key.replace(/:.*/, '') : [])),
  );
  document.body.dataset.screen = 'home';
  root.textContent = '';
  render(<BadLink problems={problems} />, root);
}

async function start(query: URLSearchParams, settings: UrlSettings): Promise<void> {
  const { host, storage, progress } = await openHost(query);
  const preferences = openPreferences(storage);
  const entry = host.lesson ?? settings.lesson;
  const loading = entry && loadLesson(entry);
  await speak(settings.lang ?? entry?.language ?? preferences.current.peek().language);
  // The words are asked for first, so that the screen is built while Phaser is still on its way.
  const words = loadWords(...FIRST_WORDS);
  const request = requestOfLink(settings, entry ? withDefaults(entry) : null);
  if (request) warmUp(request);
  const [lesson = null, inClass] = await Promise.all([loading, enterClass(progress, preferences), words]);

  const services: Services = {
    host,
    storage,
    progress,
    preferences,
    settings,
    classroom: inClass?.classroom ?? null,
    sound: createSound(preferences, settings.sound === 'off'),
    chooseLanguage(code) {
      preferences.change({ language: code });
      rememberLanguage(code);
      setLanguage(code).catch(navigation.fail);
    },
  };
  const navigation = openNavigation(services, lesson);
  inClass?.follow(services, navigation);
  // An error in a tap or in the board's loop would leave a table that never moves again. A browser's own notices, such as
  // a late ResizeObserver's, carry no error.
  addEventListener('error', ({ error }) => error instanceof Error && navigation.fail(error));
  watchInput();
  guardTaps();
  acceptFingerTaps();
  root.textContent = '';
  render(<App services={services} navigation={navigation} />, root);
  host.report({ type: 'ready' });
  // A page that waits for its first board is idle too, and the voice would take the line from it.
  void whenOpened(navigation)
    .then(whenIdle)
    .then(() => services.sound.prepare());
}

const whenOpened = ({ route }: Navigation): Promise<void> =>
  new Promise((resolve) => {
    const stop = effect(() => {
      const shown = route.value;
      if (shown.screen === 'loading' || (shown.screen === 'play' && !shown.controller.isBoardReady.value)) return;
      resolve();
      queueMicrotask(() => stop());
    });
  });

const query = linkQuery();
const { settings, problems } = readUrlSettings(query);
void (problems.length > 0 ? refuse(problems, settings) : start(query, settings)).catch((error: unknown) => {
  if (error instanceof SettingError) return refuse(error.problems, settings);
  throw error;
});
