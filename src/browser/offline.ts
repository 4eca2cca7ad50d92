import { effect } from '@preact/signals';
import { lastActivity } from './activity';
import { language } from '../i18n/index';
import { delay, wasBoardReady } from './timing';

/** Play goes first: by this long after a screen has opened or moved on, its pictures, words and motion are through. */
const QUIET_MS = 3000;
/** A try ends when the line drops, or after a few minutes. The next goes on from where it stopped. */
const MOST_TRIES = 6;

const isAtHome = () => document.body.dataset.screen === 'home';

function hasOpened(): boolean {
  const { screen } = document.body.dataset;
  return screen === 'play' ? wasBoardReady() : screen !== undefined;
}

async function untilQuiet(): Promise<void> {
  do await delay(QUIET_MS);
  while (Date.now() - lastActivity.peek() < QUIET_MS);
}

/** Resolves to whether the site is stored. The worker holds its downloads back each time that play moves on. */
async function tryToStore(workers: ServiceWorkerContainer, isRetry: boolean): Promise<boolean> {
  const registration = await workers.register('sw.js');
  // While an older version is at work, registering again does not fetch the newer one.
  if (isRetry && !registration.installing) await registration.update();
  const worker = registration.installing;
  if (!worker) return true;
  const stop = lastActivity.subscribe((time) => worker.postMessage({ holdUntil: time + QUIET_MS }));
  await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  stop();
  return worker.state !== 'redundant';
}

async function store(workers: ServiceWorkerContainer): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (!navigator.onLine) await new Promise((resolve) => addEventListener('online', resolve, { once: true }));
    if (await tryToStore(workers, tries > 0).catch(() => false)) return;
    await untilQuiet();
  }
}

/** A new version waits for every tab to close. A tablet's tab never does, so opening the home screen also lets it in. */
async function updateAtHome(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration())?.waiting;
  if (!waiting || !isAtHome()) return;
  workers.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage('take-over');
}

/** Stores the whole site for use with no network, once the child has what she came for. */
export async function keepForOffline(): Promise<void> {
  // The installed app takes its name from here.
  effect(() => document.querySelector('link[rel=manifest]')?.setAttribute('href', `${language.value}.webmanifest`));
  try {
    const workers = navigator.serviceWorker;
    while (!hasOpened()) await delay(250);
    // A take-over that is asked for while the page is still loading can fail to happen.
    await untilQuiet();
    await updateAtHome(workers);
    await store(workers);
  } catch {
    // Plain http and a private window have no workers, and the game plays on from the network.
  }
}
