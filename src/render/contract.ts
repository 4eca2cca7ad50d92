import type { GameTypes } from '../core/rules';
import type { Cue } from '../learning/cues';
import type { Marks } from '../learning/display';

/** All that a scene is told. The view is always the table's, so a canvas cannot show a secret. */
export interface Picture<G extends GameTypes = GameTypes> {
  readonly view: G['view'];
  readonly marks: Marks;
  /** Each seat's avatar. */
  readonly avatars: readonly string[];
}

export interface StageSettings {
  /** Read afresh for each motion. When false, nothing animates and `play` resolves at once. */
  motion(): boolean;
  cue(cue: Cue): void;
}

/** One board on one canvas that fills its parent, at any size. */
export interface Stage<G extends GameTypes = GameTypes> {
  /** Ends any motion and shows the picture. */
  show(picture: Picture<G>): void;
  /** Acts an event out, from what is shown to `after`. Always resolves, also when cut short, hidden or destroyed. */
  play(event: G['event'], after: Picture<G>): Promise<void>;
  /** Stops any motion where it is, and draws nothing for a moment, in which the next picture may come. */
  freeze(): void;
  destroy(): void;
}

/** Each `games/<id>/scene/index.ts` exports one as `openStage`. It resolves once the first picture is drawn. */
export type OpenStage<G extends GameTypes = GameTypes> = (
  parent: HTMLElement,
  picture: Picture<G>,
  settings: StageSettings,
) => Promise<Stage<G>>;
