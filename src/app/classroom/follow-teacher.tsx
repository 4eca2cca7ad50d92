import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { COURSE, loadLesson } from '../../files/course-index';
import { ownLessons } from '../../files/own-lessons';
import { erasedIds } from '../../progress/erasure';
import { childrenOf } from '../../session/players';
import { dropMatchesOfErased } from '../../storage/erased-matches';
import { dropMatch, newSessionId, savedMatches, saveMatch } from '../../storage/saved-matches';
import type { ClassLink } from '../../sync/class-link';
import type { Classroom } from '../../sync/classroom';
import { forget } from '../../sync/leaving';
import type { Notices } from '../../sync/protocol';
import { EyesUp } from '../../ui/child/classroom/eyes-up';
import { currentChild } from '../../ui/child/home/current-child';
import { ServicesContext, type Services } from '../../ui/kit/services';
import type { Navigation } from '../navigation';
import { watchPlay } from './watch-play';

/** Tells the teacher's screen what is being played here, and on a tablet does as she says. */
export function followTeacher(services: Services, classroom: Classroom, navigation: Navigation): void {
  const { link, links, role } = classroom;
  watchPlay(navigation, (playing) => links.forEach((one) => one.setPlaying(playing)));
  link.on('welcome', ({ token }) => token && renameMatches(services));
  for (const one of links) obeyRemoval(services, one, navigation);
  obeyErasure(services, navigation);
  if (role === 'teacher' && classroom.isNew) navigation.desk();
  if (role !== 'tablet') return;
  obeyPause(services, classroom, navigation);
  link.on('lesson', (order) => void link.sync().then(() => openLesson(services, navigation, order)));
}

/** A clone has its twin's unfinished matches. Under one id, the answers given on the two would replace each other. */
function renameMatches({ host: { matches } }: Services): void {
  for (const match of savedMatches(matches).reverse()) {
    saveMatch(matches, { ...match, id: newSessionId() });
    dropMatch(matches, match.id);
  }
}

/** Play stops first, here and below, or its next move would save the children's names again. */
function obeyRemoval({ progress }: Services, link: ClassLink, navigation: Navigation): void {
  link.reach.subscribe((reach) => {
    if (reach !== 'removed') return;
    navigation.home();
    void forget(progress, link.membership()).then(() => location.reload());
  });
}

function obeyErasure({ progress }: Services, navigation: Navigation): void {
  effect(() => {
    const [shown, erased] = [navigation.route.value, erasedIds(progress.records)];
    if (shown.screen !== 'play' || !childrenOf(shown.controller.state().plan.players).some((id) => erased.includes(id)))
      return;
    untracked(() => {
      navigation.home();
      dropMatchesOfErased(progress);
    });
  });
}

function obeyPause(services: Services, { isPaused }: Classroom, { route }: Navigation): void {
  const cover = document.body.appendChild(document.createElement('div'));
  effect(() => {
    const shown = route.value;
    if (!isPaused.value || shown.screen === 'adult') return;
    const controller = shown.screen === 'play' && !shown.controller.isPaused.peek() ? shown.controller : null;
    if (controller) controller.isPaused.value = true;
    untracked(() =>
      render(
        <ServicesContext.Provider value={services}>
          <EyesUp />
        </ServicesContext.Provider>,
        cover,
      ),
    );
    return () => {
      render(null, cover);
      if (controller) controller.isPaused.value = false;
    };
  });
}

/** Those who are playing go straight to it. A free tablet first asks who is there, since anyone may have picked it up. */
async function openLesson(
  services: Services,
  navigation: Navigation,
  { lesson: id, children }: Parameters<Notices['lesson']>[0],
) {
  const entry = [...COURSE, ...ownLessons(services.progress)].find((one) => one.id === id);
  if (!entry) return;
  const lesson = await loadLesson(entry);
  const route = navigation.route.peek();
  const playing = route.screen === 'play' ? route.controller.state() : null;
  // A seat follows its table, and a whole group its teacher.
  if (route.screen === 'adult' || (route.screen === 'class' && route.seatAt) || playing?.plan.room) return;
  const here = playing ? childrenOf(playing.plan.players) : [currentChild(services)?.id ?? ''];
  if (children && !here.some((child) => children.includes(child))) return;
  if (playing && !playing.isFinished && here.length > 0) navigation.goOnTo(entry);
  else navigation.seat({ kind: 'lesson', lesson });
}
