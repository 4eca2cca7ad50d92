import { signal } from '@preact/signals';
import type { GameTypes } from '../../core/rules';
import type { BoardId } from '../../games/options';
import { nextFrame } from '../../browser/timing';
import type { Picture, Stage, StageSettings } from '../../render/contract';
import { loadScene } from '../scenes';

/** Keeps the canvas showing the latest picture, through loading, changes of board, and coming and going from the page. */
export function openBoard(settings: StageSettings, onError: (error: unknown) => void) {
  const isReady = signal(false);
  let parent: HTMLElement | null = null;
  let latest: { board: BoardId; picture: Picture } | null = null;
  let stage: Stage | null = null;
  let opening = 0;
  let showing = Promise.resolve();

  async function reopen(): Promise<void> {
    const ticket = ++opening;
    stage?.destroy();
    stage = null;
    isReady.value = false;
    if (!parent || !latest) return;
    const place = parent;
    const openStage = await loadScene(latest.board);
    if (ticket !== opening) return;
    const first = latest.picture;
    const opened = await openStage(place, first, settings);
    if (ticket !== opening) {
      opened.destroy();
      return;
    }
    stage = opened;
    if (latest.picture !== first) stage.show(latest.picture);
    isReady.value = true;
  }

  /** Stops the board, and resolves once all that is drawn has reached the screen: heavy work then tears no motion. */
  async function rest(): Promise<void> {
    stage?.freeze();
    await nextFrame();
    if (settings.motion()) await nextFrame();
  }

  /** The words and buttons answer a tap first, and the board follows. */
  async function showSoon(picture: Picture): Promise<void> {
    await rest();
    if (latest?.picture === picture) stage?.show(picture);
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
    show(board: BoardId, picture: Picture): void {
      const isNewBoard = latest?.board !== board;
      latest = { board, picture };
      if (isNewBoard) reopen().catch(onError);
      else showing = showSoon(picture).catch(onError);
    },
    async play(event: GameTypes['event'], after: Picture): Promise<void> {
      const before = latest;
      await showing;
      if (latest === before) await stage?.play(event, after);
    },
    rest,
  };
}
