import { MENU, traitsOf } from '../games/menu';
import type { GameId } from '../games/options';
import { loadWords } from '../i18n/index';
import { loadScene } from './scenes';

const PLAY_WORDS = ['play', ...MENU.flatMap((game) => traitsOf(game).words)];

/** The rules, the tutor and the play screen; the home screen needs none of them. */
export async function loadPlay() {
  const [, play] = await Promise.all([loadWords(...PLAY_WORDS), import('./play')]);
  return play;
}

/** Starts every download that a board needs at once, instead of one after another. A failure shows when it is needed. */
export function warmUp(game: GameId): void {
  Promise.all([loadPlay(), loadScene(game)]).catch(() => undefined);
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
