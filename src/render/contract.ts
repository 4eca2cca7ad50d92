import type { GameTypes } from '../core/rules';
import type { Cue } from '../learning/cues';
import type { Marks, Spot } from '../learning/display';

/** All that a scene is told. The view is always the table's, so a canvas cannot show a secret. */
export interface Picture<G extends GameTypes = GameTypes> {
  readonly view: G['view'];
  readonly marks: Marks;
  /** Each seat's avatar. */
  readonly avatars: readonly string[];
  /** Each seat's hat, if it has one. */
  readonly hats?: readonly (string | undefined)[];
}

/** A control that can also be pressed on the board. */
export interface BoardControl {
  readonly spot: Spot;
  /** One hop of a walk: a drag presses it in passing. */
  readonly isStep?: boolean;
  /** Only the control on the spot `gesture` is given one. */
  press(gesture?: readonly number[]): void;
}

export interface BoardSettings {
  /** Read afresh for each motion. When false, nothing animates and `play` resolves at once. */
  motion(): boolean;
  cue(cue: Cue): void;
  /** Left out, WebGL is used where it is accelerated. */
  readonly renderer?: 'webgl' | 'canvas';
}

/** One scene on one canvas that fills its parent, at any size. */
export interface Board<G extends GameTypes = GameTypes> {
  /** Resolves once the first picture is drawn. */
  readonly ready: Promise<void>;
  /** Cuts any event short and shows the picture. */
  show(picture: Picture<G>): void;
  /** Animates an event, from what is shown to `after`. Always resolves, also when cut short, hidden or destroyed. */
  play(event: G['event'], after: Picture<G>): Promise<void>;
  /** Replaces the controls that a touch can press. */
  offer(controls: readonly BoardControl[]): void;
  destroy(): void;
}
