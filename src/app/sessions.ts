import { ACTIVITY_IDS, type ActivityId } from '../activities/menu';
import { MIN_SEATS } from '../core/seats';
import type { LessonEntry } from '../course/lesson';
import { isInCourse, loadLesson } from '../files/course-index';
import { MENU } from '../games/menu';
import { gameMinutes, isDayOver } from '../planning/days-end';
import type { Plan } from '../session/plan';
import { childrenOf } from '../session/players';
import { childrenIn, choicesOf, type SeatChoice } from '../session/seating';
import {
  dropMatch,
  isSameSubject,
  ROOM_LINK,
  savedMatches,
  setMatchAside,
  type SavedMatch,
} from '../storage/saved-matches';
import { activitiesOf, fillSeats, haveAnswered, subjectOf, type PlayRequest } from '../ui/child/play-request';
import type { Services } from '../ui/kit/services';
import { loadPlay } from './lazy';
import type { Opening } from './play/start';
import type { Play, Router } from './router';

/** The ways in which children come to be at a table. */
export function openSessions(services: Services, router: Router) {
  const { matches, learner, lesson: packaged } = services.host;
  /** A host's pause that came before there was a table to pause. */
  let isPauseOwed = false;
  /** What set-up asked for, before the day's minutes shortened it. A rematch starts from this again. */
  let asked: { readonly minutes: number | null } | null = null;

  function setPaused(isPaused: boolean): void {
    const controller = router.playing()?.controller;
    if (controller) controller.isPaused.value = isPaused;
    isPauseOwed = isPaused && router.route.value.screen === 'loading';
  }

  function sitDown(activities: readonly ActivityId[], open: (play: Play) => Opening | null): void {
    router.goWhenLoaded(loadPlay(activities), (play) => {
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

  /** A game that has begun is never cut short: the goodbye comes in place of the next. */
  function endsTheDay(children: readonly string[], onMore: () => void): boolean {
    const tired = children.filter((id) => isDayOver(services.progress, id));
    if (tired.length > 0) router.go({ screen: 'goodbye', tired, onMore });
    return tired.length > 0;
  }

  function resume(match: SavedMatch): void {
    asked = null;
    const isGameAlone = match.lesson === null && MENU.some((game) => game === match.game);
    sitDown(isGameAlone ? [] : ACTIVITY_IDS, (play) => {
      try {
        return play.openSaved(match);
      } catch {
        setMatchAside(matches, match.id);
        router.go({ screen: 'trouble' });
        return null;
      }
    });
  }

  /** Set-up has already offered to continue. `link` is empty for a match begun on the home screen. */
  function begin(request: PlayRequest, choices: readonly SeatChoice[], link = ''): void {
    const children = childrenIn(choices);
    if (endsTheDay(children, () => begin(request, choices, link))) return;
    asked = request.kind === 'free' ? request : null;
    const fitted =
      request.kind === 'free'
        ? { ...request, minutes: gameMinutes(services.progress, children, request.minutes) }
        : request;
    sitDown(activitiesOf(request, haveAnswered(services, children)), (play) =>
      play.openRequest(services, fitted, choices, link),
    );
  }

  /** Every way to a table that does not pass through set-up goes back to what these children left unfinished. */
  function carryOn(request: PlayRequest, choices: readonly SeatChoice[], link = ''): void {
    const subject = subjectOf(request, childrenIn(choices), link);
    // A package's link holds a hash of its lesson, which changes when a release rewords a shipped one.
    const isShippedInPackage = learner !== null && packaged !== null && isInCourse(packaged);
    const unfinished = savedMatches(matches).find((match) =>
      isSameSubject(isShippedInPackage ? { ...match, link } : match, subject),
    );
    if (!unfinished) begin(request, choices, link);
    else if (!endsTheDay(unfinished.children, () => resume(unfinished))) resume(unfinished);
  }

  function rematch(): void {
    const finished = router.playing();
    if (!finished) return;
    const [state, link] = [finished.controller.state(), finished.link];
    const children = childrenOf(state.plan.players);
    function again(): void {
      const { plan } = state;
      const minutes = plan.lesson ? plan.minutes : gameMinutes(services.progress, children, (asked ?? plan).minutes);
      sitDown([], (play) => play.openRematch(services, { ...state, plan: { ...plan, minutes } }, link));
    }
    if (!endsTheDay(children, again)) again();
  }

  function goOnTo(next: LessonEntry): void {
    const choices = choicesOf(router.playing()?.controller.state().plan.players ?? []);
    router.goWhenLoaded(loadLesson(next), (lesson) => {
      // One who did an activity alone has nobody to play a game with.
      const robot = choices.length < MIN_SEATS && !lesson.activityOnly ? fillSeats(['bot'], [], services) : [];
      carryOn({ kind: 'lesson', lesson }, [...choices, ...robot]);
    });
  }

  /** A group's time at the screen is the teacher's to judge, so no child's minutes hold it up. */
  function gather(plan: Plan): void {
    asked = null;
    for (const { id, link } of savedMatches(matches)) if (link === ROOM_LINK) dropMatch(matches, id);
    sitDown(ACTIVITY_IDS, (play) => play.openPlan(services, plan, ROOM_LINK));
  }

  return { gather, begin, carryOn, resume, rematch, goOnTo, setPaused };
}
