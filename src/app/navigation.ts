import { tabMemory, wasReloaded } from '../browser/history';
import type { Lesson, LessonEntry } from '../course/lesson';
import { isInCourse, loadLesson } from '../files/course-index';
import { linkIdentity, type SeatKind } from '../links/url-settings';
import { noteLesson } from '../progress/lesson-edits';
import type { SeatChoice } from '../session/seating';
import { dropMatch, readMatch, ROOM_LINK, savedMatches, type SavedMatch } from '../storage/saved-matches';
import { currentChild, isShared, lessonFor } from '../ui/child/home/current-child';
import { fillSeats, usualSeats, type PlayRequest } from '../ui/child/play-request';
import type { Services } from '../ui/kit/services';
import { loadAdult, loadGarden, warmUp } from './lazy';
import { requestOfLink, seatsOfLink } from './link';
import { openRouter } from './router';
import { openSessions } from './sessions';

export type Navigation = ReturnType<typeof openNavigation>;

/** Where a link, a host's command or a button leads. */
export function openNavigation(services: Services, linkedLesson: Lesson | null) {
  const { host, progress, settings } = services;
  const router = openRouter(services);
  const { route, go } = router;
  const { setPaused, ...sessions } = openSessions(services, router);
  /** What the link names, until the host loads another. */
  let currentLesson = linkedLesson;

  function playApart(request: PlayRequest, choices: readonly SeatChoice[], link = ''): void {
    go({ screen: 'gathering', request, choices, link });
  }

  function askWho(request: PlayRequest, seats: readonly SeatKind[], link: string): void {
    const learner = host.learner === null ? [] : [{ kind: 'child', id: host.learner } as const];
    if (settings.seats === 'own' && services.classroom) playApart(request, fillSeats(seats, [], services), link);
    else if (seats.includes('child') && isShared(services)) go({ screen: 'who', request, seats, link });
    else sessions.carryOn(request, fillSeats(seats, learner, services), link);
  }

  /** What this tab was playing before it was reloaded. */
  function interrupted(link: string): SavedMatch | undefined {
    const { sitting: remembered, finished } = tabMemory();
    const saved = savedMatches(host.matches);
    // At a locked link, a reload is how a teacher hands the tablet to the next child.
    const result = host.locked && isShared(services) ? undefined : readMatch(finished);
    if (remembered !== undefined) return saved.find(({ id }) => id === remembered) ?? result;
    // On a shared tablet, a match left at this link may be another child's.
    return link !== '' && wasReloaded() ? saved.find((match) => match.link === link) : undefined;
  }

  /** A parent who comes back to the link after it has been played is more likely to want the answer than the lesson. */
  const hasHomeworkToSend = () => Boolean(host.homework && progress.completedLessons(host.learner ?? '').length);

  function openLink(lesson: Lesson | null, isArriving = false): void {
    currentLesson = lesson;
    if (lesson && !isInCourse(lesson)) noteLesson(progress, lesson);
    const request = requestOfLink(settings, lesson);
    const link = request ? linkIdentity(settings, lesson) : '';
    const match = isArriving ? interrupted(link) : undefined;
    // A group's session begins at the desk, and has no home screen to be continued from.
    if (settings.screen === 'adult' && match?.link !== ROOM_LINK) go({ screen: 'gate' });
    else if (match) sessions.resume(match);
    else if (settings.screen === 'homework' || (isArriving && hasHomeworkToSend())) go({ screen: 'homework' });
    else if (request) askWho(request, seatsOfLink(settings, request), link);
    else go({ screen: 'home' });
  }

  /** A session takes the child's levels as it begins, so one that has had no answer yet begins again. */
  function takeUpLevels(): void {
    const { controller, link } = router.playing() ?? {};
    if (!controller || !link || controller.view.value.players.some(({ person }) => person?.answered)) return;
    const isPaused = controller.isPaused.value;
    dropMatch(host.matches, controller.id());
    openLink(currentLesson);
    setPaused(isPaused);
  }

  function setUp(request: PlayRequest): void {
    warmUp(request);
    if (host.learner !== null && request.kind === 'lesson') askWho(request, usualSeats(request), '');
    else go({ screen: 'setup', request });
  }

  /** From the desk: these children sit down at once, and with none the table asks who is playing. */
  function seat(request: PlayRequest, children: readonly string[] = []): void {
    const choices = children.map((id) => ({ kind: 'child', id }) as const);

    const seats = choices.length > 1 ? choices.map(({ kind }) => kind) : usualSeats(request);
    if (choices.length === 0) askWho(request, seats, '');
    else sessions.carryOn(request, fillSeats(seats, choices, services));
  }

  /** Its file is small, so the screen stays as it is meanwhile: a flash of another would take her second tap. */
  function learn(entry: LessonEntry): void {
    const from = route.value;
    loadLesson(entry)
      .then((lesson) => route.value === from && setUp({ kind: 'lesson', lesson }))
      .catch((error: unknown) => router.fail(error));
  }

  /** From a result she goes back to it, where the others' prizes and the next lesson of the same children are. */
  function visitGarden(child: string): void {
    const from = route.value;
    const onBack = () => go(from);
    function onPlay(): void {
      const lesson = from.screen === 'home' && lessonFor(services, currentChild(services));
      if (lesson) learn(lesson);
      else onBack();
    }
    router.goWhenLoaded(loadGarden(), (garden) => go({ screen: 'garden', garden, child, onBack, onPlay }));
  }

  openLink(linkedLesson, true);
  host.obey({
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    setLanguage: (code) => services.chooseLanguage(code),
    loadLesson: (lesson) => openLink(lesson),
    takeUpLevels,
  });

  return {
    ...sessions,
    route,
    fail: (error: unknown) => router.fail(error),
    home: () => (host.locked ? openLink(currentLesson) : go({ screen: 'home' })),
    room: (planned?: string) => go({ screen: 'room', planned }),
    gate: () => go({ screen: 'gate' }),
    desk: () => router.goWhenLoaded(loadAdult(), (adult) => go({ screen: 'adult', adult })),
    show: go,
    playApart,
    setUp,
    learn,
    seat,
    visitGarden,
  };
}
