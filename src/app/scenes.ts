import type { BoardScene } from '../render/board-scene';
import type { Board, BoardSettings, Picture } from '../render/contract';

/** Each folder's `scene/index.ts` exports its scene's class as `Scene`. */
const scenes = import.meta.glob<new () => BoardScene>('../{games,activities}/*/scene/index.ts', { import: 'Scene' });

export type StartBoard = (parent: HTMLElement, picture: Picture, settings: BoardSettings) => Board;

/** Phaser arrives with the first scene, and no sooner. */
export async function loadScene(id: string): Promise<StartBoard> {
  const load = scenes[`../games/${id}/scene/index.ts`] ?? scenes[`../activities/${id}/scene/index.ts`];
  if (!load) throw new Error(`${id} has no scene`);
  const [Scene, { startBoard }] = await Promise.all([load(), import('../render/board')]);
  return (parent, picture, settings) => startBoard(new Scene(), parent, picture, settings);
}
