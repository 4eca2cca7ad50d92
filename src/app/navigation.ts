import { signal, type ReadonlySignal } from '@preact/signals';
import type { Lesson } from '../course/lesson';
import {
  isSameGroup,
  makeRoomFor,
  noteFailure,
  savedMatches,
  setMatchAside,
  type SavedMatch,
} from '../storage/saved-matches';
import { linkIdentity, type SeatKind } from '../links/url-settings';
import { childrenIn, type SeatChoice } from '../session/seating';
import type { Sitting } from '../session/state';
import type { Table } from '../ui/child/play/table';
import type { Services } from '../ui/kit/services';
import { fillSeats, gameOfRequest, type PlayRequest } from '../ui/child/play-request';
import { watchDownloads } from './downloads';
import { rememberedSitting, rememberSitting, wasReloaded } from './history';
import { loadAdult, loadPlay, warmUp } from './lazy';
import { seatsOfLink, requestOfLink } from './link';
import type { Opening } from './play/start';

type Play = Awaited<ReturnType<typeof loadPlay>>;

export type Route =
  | { readonly screen: 'loading' | 'home' | 'gate' | 'trouble' }
  | { readonly screen: 'setup'; readonly request: PlayRequest }
  /** A link has settled everything but which children sit down. */
  | {
      readonly screen: 'who';
      readonly request: PlayRequest;
      readonly seats: readonly SeatKind[];
      readonly link: string;
    }
  | { readonly screen: 'play'; readonly play: Play; readonly table: Table; readonly link: string }
  | { readonly screen: 'adult'; readonly adult: Awaited<ReturnType<typeof loadAdult>> };

export interface Navigation {
  readonly route: ReadonlySignal<Route>;
  readonly home: () => void;
  readonly gate: () => void;
  readonly desk: () => void;
  readonly setUp: (request: PlayRequest) => void;
  /** `link` is empty for a match begun on the home screen. */
  readonly begin: (request: PlayRequest, choices: readonly SeatChoice[], link?: string) => void;
  readonly resume: (match: SavedMatch) => void;
  readonly rematch: (finished: Sitting, link: string) => void;
  readonly fail: (error: unknown) => void;
}

export function openNavigation(services: Services, linkedLesson: Lesson | null): Navigation {
  const { host, progress, settings } = services;
  const route = signal<Route>({ screen: 'loading' });
  const currentTable = () => (route.value.screen === 'play' ? route.value.table : null);
  /** Rises with every turn of the page, so that a slow download cannot open a screen that is no longer wanted. */
  let ticket = 0;
  /** What the link names, until the host loads another. */
  let currentLesson = linkedLesson;
  /** A host's pause that came before there was a table to pause. */
  let isPauseOwed = false;
  /** The id of the sitting that is on the table, or being laid out on it. */
  let seated: string | null = null;
  const isFailedDownload = watchDownloads();

  function go(next: Route): void {
    ticket++;
    if (next.screen !== 'play') seated = null;
    currentTable()?.close();
    if (!['play', 'loading', 'trouble'].includes(next.screen)) rememberSitting(null);
    route.value = next;
  }

  function fail(error: unknown): void {
    console.error(error);
    // A sitting takes a new id when another tab has played on from the same save.
    const suspect = seated === null || isFailedDownload(error) ? null : (rememberedSitting() ?? seated);
    go({ screen: 'trouble' });
    if (suspect !== null) noteFailure(host.matches, suspect);
  }

  function goWhenLoaded<T>(loading: Promise<T>, open: (loaded: T) => void): void {
    go({ screen: 'loading' });
    const mine = ticket;
    loading.then((loaded) => mine === ticket && open(loaded)).catch(fail);
  }

  function sitDown(play: Play, { sitting, label }: Opening): void {
    seated = label.id;
    go({ screen: 'play', play, table: play.openTable(services, sitting, label, fail), link: label.link });
    setPaused(isPauseOwed);
  }

  function resume(match: SavedMatch): void {
    goWhenLoaded(loadPlay(), (play) => {
      let opening: Opening;
      try {
        opening = play.openSaved(match);
      } catch {
        setMatchAside(host.matches, match.id);
        go({ screen: 'trouble' });
        return;
      }
      sitDown(play, opening);
    });
  }

  function begin(request: PlayRequest, choices: readonly SeatChoice[], link = ''): void {
    const isTheirs = (match: SavedMatch) => match.link === link && isSameGroup(match.children, childrenIn(choices));
    const unfinished = link === '' ? undefined : savedMatches(host.matches).find(isTheirs);
    if (unfinished) resume(unfinished);
    else goWhenLoaded(loadPlay(), (play) => sitDown(play, play.openRequest(services, request, choices, link)));
  }

  function askWho(request: PlayRequest, seats: readonly SeatKind[], link: string): void {
    const mayBeMany = progress.children().length > 0 || settings.who === 'ask';
    const mustAsk = host.learner === null && seats.includes('child') && mayBeMany;
    if (mustAsk) go({ screen: 'who', request, seats, link });
    else
      begin(
        request,
        fillSeats(seats, host.learner === null ? [] : [{ kind: 'child', id: host.learner }], services),
        link,
      );
  }

  function openLink(lesson: Lesson | null): void {
    currentLesson = lesson;
    const seats = seatsOfLink(settings, lesson);
    const request = requestOfLink(settings, lesson, seats.length);
    const link = request ? linkIdentity(settings, lesson) : '';
    const saved = savedMatches(host.matches);
    const remembered = rememberedSitting();
    // On a shared tablet, a match left at this link may be another child's.
    const mayBeOurs = ({ id }: SavedMatch) => remembered === undefined || id === remembered;
    const reloaded =
      saved.find(({ id }) => id === remembered && route.value.screen === 'loading') ??
      saved.find((match) => request && match.link === link && wasReloaded() && mayBeOurs(match));
    if (settings.screen === 'adult') go({ screen: 'gate' });
    else if (reloaded) resume(reloaded);
    else if (request) askWho(request, seats, link);
    else go({ screen: 'home' });
  }

  function setPaused(isPaused: boolean): void {
    const table = currentTable();
    if (table) table.isPaused.value = isPaused;
    isPauseOwed = isPaused && route.value.screen === 'loading';
  }

  /** A sitting takes the child's levels as it begins, so one that has had no answer yet begins again. */
  function takeUpLevels(learner: string): void {
    const now = route.value;
    if (now.screen !== 'play' || now.link === '') return;
    if (now.table.frame.value.sitting.tallies.some((tally) => tally?.asked)) return;
    isPauseOwed = now.table.isPaused.value;
    makeRoomFor(host.matches, now.link, [learner]);
    openLink(currentLesson);
  }

  openLink(linkedLesson);
  host.obey({
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    setLanguage: (code) => services.chooseLanguage(code),
    loadLesson: openLink,
    takeUpLevels,
  });

  return {
    route,
    begin,
    resume,
    fail,
    home: () => (host.locked ? openLink(currentLesson) : go({ screen: 'home' })),
    gate: () => go({ screen: 'gate' }),
    desk: () => goWhenLoaded(loadAdult(), (adult) => go({ screen: 'adult', adult })),
    setUp(request) {
      warmUp(gameOfRequest(request));
      if (host.learner !== null && request.kind === 'lesson') askWho(request, request.lesson.players, '');
      else go({ screen: 'setup', request });
    },
    rematch: (finished, link) =>
      goWhenLoaded(loadPlay(), (play) => sitDown(play, play.openRematch(services, finished, link))),
  };
}
