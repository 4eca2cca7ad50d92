import { effect } from '@preact/signals';
import { lastActivity } from '../activity';
import { language } from '../i18n';
import { delay, wasBoardReady } from '../timing';

/** Play goes first: by this long after a screen has opened or moved on, its pictures, words and motion are through. */
const QUIET_MS = 3000;
/** A browser ends a worker's try after a few minutes, and the next goes on from where it stopped. */
const MOST_TRIES = 6;

const isAtHome = () => document.body.dataset.screen === 'home';

function hasOpened(): boolean {
  const { screen } = document.body.dataset;
  return screen === 'play' ? wasBoardReady() : screen !== undefined;
}

async function untilQuiet(): Promise<void> {
  while (!hasOpened()) await delay(250);
  do await delay(QUIET_MS);
  while (Date.now() - lastActivity.peek() < QUIET_MS);
}

/** Resolves to whether the site is stored. The worker holds its downloads back each time that play moves on. */
async function store(workers: ServiceWorkerContainer): Promise<boolean> {
  const { installing: worker } = await workers.register('sw.js');
  if (!worker) return true;
  const stop = lastActivity.subscribe((time) => worker.postMessage({ holdUntil: time + QUIET_MS }));
  await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  stop();
  return worker.state !== 'redundant';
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
    await untilQuiet();
    await updateAtHome(workers);
    for (let tries = 1; !(await store(workers)) && tries < MOST_TRIES; tries++) await untilQuiet();
  } catch {
    // Plain http, a private window and a full disk all refuse, and the game plays on from the network.
  }
}
