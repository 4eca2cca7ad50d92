import type { GameTypes } from '../core/rules';
import type { Cue } from '../learning/cues';
import type { Picture } from './contract';
import type { Size, Sprite } from './sprite';
import type { Theatre } from './theatre';

/** What a game gives the stage: `export const openStage = stageOf(scene)`. A scene keeps no state and never meets Phaser. */
export interface Scene<G extends GameTypes> {
  /** The still picture. It is called on every tap, so costly art belongs in a `Drawing`. */
  draw(picture: Picture<G>, box: Size): readonly Sprite[];
  /** Starts with `before` on the stage. However it ends, the stage soon draws `after` or a later picture. Not called without motion. */
  act(theatre: Theatre, event: G['event'], before: Picture<G>, after: Picture<G>): Promise<void>;
  /** The one sound that stands for an event when there is no motion. */
  cueOf?(event: G['event']): Cue | null;
  /** Motion that nobody waits for, each time `picture` has replaced `previous`. It is cut off within three seconds. */
  linger?(theatre: Theatre, picture: Picture<G>, previous: Picture<G>): Promise<unknown>;
}
