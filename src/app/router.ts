import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { rememberSession } from '../browser/history';
import type { SeatKind } from '../links/url-settings';
import type { SeatChoice } from '../session/seating';
import { noteFailure } from '../storage/saved-matches';
import type { Playing } from '../sync/protocol';
import type { PlayRequest } from '../ui/child/play-request';
import type { Services } from '../ui/kit/services';
import { watchDownloads } from './downloads';
import type { loadAdult, loadGarden, loadPlay } from './lazy';
import type { RunningSession } from './play/controller';

export type Play = Awaited<ReturnType<typeof loadPlay>>;

export type Route =
  | { readonly screen: 'loading' | 'home' | 'gate' | 'trouble' | 'homework' }
  /** These children's minutes are used up, and `onMore` is what they asked for. */
  | { readonly screen: 'goodbye'; readonly tired: readonly string[]; readonly onMore: () => void }
  /** What to put up for a whole group; `planned` is a lesson or a game to offer first. */
  | { readonly screen: 'room'; readonly planned?: string }
  | { readonly screen: 'setup'; readonly request: PlayRequest }
  /** A link has settled everything but which children sit down. */
  | {
      readonly screen: 'who';
      readonly request: PlayRequest;
      readonly seats: readonly SeatKind[];
      readonly link: string;
    }
  /** They will play on their own tablets. The class's code turns this into its own screen. */
  | {
      readonly screen: 'gathering';
      readonly request: PlayRequest;
      readonly choices: readonly SeatChoice[];
      readonly link: string;
    }
  /** One of the class's own screens: a table that gathers its players, or a seat at another device's. */
  | {
      readonly screen: 'class';
      /** Its `data-screen`. */
      readonly name: 'setup' | 'play' | 'result';
      readonly View: ComponentType;
      readonly isHosting?: boolean;
      readonly seatAt?: string;
      readonly playing?: Playing | null;
    }
  | { readonly screen: 'play'; readonly play: Play; readonly controller: RunningSession; readonly link: string }
  | {
      readonly screen: 'garden';
      readonly garden: Awaited<ReturnType<typeof loadGarden>>;
      readonly child: string;
      readonly onBack: () => void;
      readonly onPlay: () => void;
    }
  | { readonly screen: 'adult'; readonly adult: Awaited<ReturnType<typeof loadAdult>> };

export type Router = ReturnType<typeof openRouter>;

/** Which screen is showing, through slow downloads and errors. */
export function openRouter({ host }: Services) {
  const route = signal<Route>({ screen: 'loading' });
  const isFailedDownload = watchDownloads();
  const playing = () => (route.value.screen === 'play' ? route.value : null);
  /** Rises with every turn of the page, so that a slow download cannot open a screen that is no longer wanted. */
  let ticket = 0;

  function go(next: Route): void {
    ticket++;
    playing()?.controller.close();
    if (!['play', 'garden', 'loading', 'trouble'].includes(next.screen)) rememberSession(null);
    route.value = next;
  }

  /** `suspect` is the session to hold it against. */
  function fail(error: unknown, suspect = playing()?.controller.id()): void {
    console.error(error);
    go({ screen: 'trouble' });
    if (suspect !== undefined && !isFailedDownload(error)) noteFailure(host.matches, suspect);
  }

  function goWhenLoaded<T>(loading: Promise<T>, open: (loaded: T) => void): void {
    go({ screen: 'loading' });
    const mine = ticket;
    loading.then((loaded) => mine === ticket && open(loaded)).catch((error: unknown) => fail(error));
  }

  return { route, playing, go, goWhenLoaded, fail };
}
