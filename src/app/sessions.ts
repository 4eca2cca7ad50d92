import type { Lesson } from '../course/lesson';
import { childrenIn, choicesOf, type SeatChoice } from '../session/seating';
import { isSameSubject, savedMatches, setMatchAside, type SavedMatch } from '../storage/saved-matches';
import { subjectOf, type PlayRequest } from '../ui/child/play-request';
import type { Services } from '../ui/kit/services';
import { loadPlay } from './lazy';
import type { Opening } from './play/start';
import type { Play, Router } from './router';

/** The ways in which children come to be at a table. */
export function openSessions(services: Services, router: Router) {
  const { matches } = services.host;
  /** A host's pause that came before there was a table to pause. */
  let isPauseOwed = false;

  function setPaused(isPaused: boolean): void {
    const controller = router.playing()?.controller;
    if (controller) controller.isPaused.value = isPaused;
    isPauseOwed = isPaused && router.route.value.screen === 'loading';
  }

  function sitDown(open: (play: Play) => Opening | null): void {
    router.goWhenLoaded(loadPlay(), (play) => {
      const opening = open(play);
      if (!opening) return;
      const { session, label } = opening;
      try {
        const controller = play.openController(services, session, label, (error) => router.fail(error));
        router.go({ screen: 'play', play, controller, link: label.link });
        setPaused(isPauseOwed);
      } catch (error) {
        router.fail(error, label.id);
      }
    });
  }

  function resume(match: SavedMatch): void {
    sitDown((play) => {
      try {
        return play.openSaved(match);
      } catch {
        setMatchAside(matches, match.id);
        router.go({ screen: 'trouble' });
        return null;
      }
    });
  }

  /** `link` is empty for a match begun on the home screen, where set-up has already offered to continue. */
  function begin(request: PlayRequest, choices: readonly SeatChoice[], link = ''): void {
    const subject = subjectOf(request, childrenIn(choices), link);
    const unfinished = link === '' ? undefined : savedMatches(matches).find((match) => isSameSubject(match, subject));
    if (unfinished) resume(unfinished);
    else sitDown((play) => play.openRequest(services, request, choices, link));
  }

  function rematch(): void {
    const finished = router.playing();
    if (finished) sitDown((play) => play.openRematch(services, finished.controller.state(), finished.link));
  }

  /** The same children go on to another lesson, or back to it if they had begun it. */
  function goOnTo(lesson: Lesson): void {
    const choices = choicesOf(router.playing()?.controller.state().plan.players ?? []);
    const request = { kind: 'lesson', lesson } as const;
    const unfinished = savedMatches(matches).find((match) =>
      isSameSubject(match, subjectOf(request, childrenIn(choices))),
    );
    if (unfinished) resume(unfinished);
    else begin(request, choices);
  }

  return { begin, resume, rematch, goOnTo, setPaused };
}
