import type { BoardId } from '../games/options';
import type { OpenStage } from '../render/contract';

const scenes = import.meta.glob<OpenStage>('../games/*/scene/index.ts', { import: 'openStage' });

/** Phaser arrives with the first scene, and no sooner. */
export async function loadScene(board: BoardId): Promise<OpenStage> {
  const load = scenes[`../games/${board}/scene/index.ts`];
  if (!load) throw new Error(`${board} has no scene`);
  return load();
}
