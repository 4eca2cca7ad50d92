import type { ActivityId } from '../activities/menu';
import { loadActivities } from '../activities/registry';
import { MENU, traitsOf } from '../games/menu';
import { activitiesOf, gameOfRequest, type PlayRequest } from '../ui/child/play-request';
import { loadWords } from '../i18n/index';
import { loadScene } from './scenes';

const PLAY_WORDS = ['play', ...MENU.flatMap((game) => traitsOf(game).words)];

/** The rules, the tutor and the play screen, with these activities' problems; the home screen needs none of them. */
export async function loadPlay(activities: readonly ActivityId[] = []) {
  const words = [...PLAY_WORDS, ...(activities.length > 0 ? ['activities'] : [])];
  const [play] = await Promise.all([import('./play'), loadWords(...words), loadActivities(activities)]);
  return play;
}

/** Starts every download that the first board needs at once, instead of one after another. A failure shows when it is needed. */
export function warmUp(request: PlayRequest): void {
  const board =
    request.kind === 'lesson' ? (request.lesson.activity?.id ?? request.lesson.game) : gameOfRequest(request);
  Promise.all([loadPlay(activitiesOf(request)), board !== 'check' && loadScene(board)]).catch(() => undefined);
}

export async function loadGarden() {
  const [, garden] = await Promise.all([loadWords('garden'), import('./garden')]);
  return garden;
}

export async function loadAdult() {
  const adult = await import('./adult');
  await loadWords(...adult.ADULT_WORDS);
  return adult;
}
