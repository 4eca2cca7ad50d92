import { signal } from '@preact/signals';
import type { GameTypes } from '../../core/rules';
import type { Board, BoardControl, BoardSettings, Picture } from '../../render/contract';
import type { View } from '../../session/view';
import { loadScene } from '../scenes';

export const pictureOf = ({ players, display }: View, position: unknown): Picture => ({
  view: position,
  marks: display?.marks ?? {},
  avatars: players.map(({ avatar }) => avatar),
  hats: players.map(({ isBot, person }) => (isBot ? undefined : person?.hat)),
});

/** Keeps the canvas showing the latest picture, through loading, changes of board, and coming and going from the page. */
export function openBoard(settings: BoardSettings, onError: (error: unknown) => void) {
  const isReady = signal(false);
  let parent: HTMLElement | null = null;
  let latest: { id: string; picture: Picture } | null = null;
  let controls: readonly BoardControl[] = [];
  let board: Board | null = null;
  let opening = 0;

  async function reopen(): Promise<void> {
    const ticket = ++opening;
    board?.destroy();
    board = null;
    isReady.value = false;
    if (!parent || !latest) return;
    const place = parent;
    const startBoard = await loadScene(latest.id);
    if (ticket !== opening) return;
    board = startBoard(place, latest.picture, settings);
    board.offer(controls);
    await board.ready;
    if (ticket === opening) isReady.value = true;
  }

  return {
    isReady,
    mount(element: HTMLElement): () => void {
      parent = element;
      reopen().catch(onError);
      return () => {
        parent = null;
        void reopen();
      };
    },
    show(id: string, picture: Picture): void {
      const isNewBoard = latest?.id !== id;
      latest = { id, picture };
      if (isNewBoard) reopen().catch(onError);
      else board?.show(picture);
    },
    async play(event: GameTypes['event'], after: Picture): Promise<void> {
      await board?.play(event, after);
    },
    offer(offered: readonly BoardControl[]): void {
      controls = offered;
      board?.offer(offered);
    },
  };
}
