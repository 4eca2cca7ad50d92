import { effect } from '@preact/signals';
import { language } from '../i18n';
import { delay, wasBoardReady } from '../timing';

/** Scenery and the first words arrive just after the board, and go first. */
const SETTLING_MS = 3000;

const isAtHome = () => document.body.dataset.screen === 'home';

function hasOpened(): boolean {
  const { screen } = document.body.dataset;
  return screen === 'play' ? wasBoardReady() : screen !== undefined;
}

async function untilSettled(): Promise<void> {
  for (let settled = false; !settled;) {
    const opened = hasOpened();
    await delay(opened ? SETTLING_MS : 250);
    settled = opened && hasOpened();
  }
  if ('requestIdleCallback' in window)
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: SETTLING_MS }));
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
    await untilSettled();
    await updateAtHome(workers);
    await workers.register('sw.js');
  } catch {
    // Plain http, a private window and a full disk all refuse, and the game plays on from the network.
  }
}
