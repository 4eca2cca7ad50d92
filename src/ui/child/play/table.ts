import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Message } from '../../../learning/message';
import type { Command } from '../../../session/advance';
import type { Shot } from '../../../session/screenplay';
import type { Sitting } from '../../../session/state';

/** One moment of play, as the screen draws it. */
export interface Frame extends Shot {
  readonly sitting: Sitting;
  /** Rises whenever a child is asked something new, but not with each step of a walk. */
  readonly take: number;
  /** What has happened since a child last tapped. */
  readonly news: readonly Message[];
  /** The last of the news that play would have stopped for, had it any pauses. */
  readonly headline: Message | null;
  /** Seconds to call; null when there is no countdown. */
  readonly countdown: number | null;
  /** Whether a "next" button moves on from here. */
  readonly offersNext: boolean;
}

/** The play screen's whole link with the running sitting. */
export interface Table {
  readonly frame: ReadonlySignal<Frame>;
  readonly isPaused: Signal<boolean>;
  /** The guide's hand is showing where to tap. */
  readonly isPointing: ReadonlySignal<boolean>;
  readonly isBoardReady: ReadonlySignal<boolean>;
  send(command: Command): void;
  liftCurtain(): void;
  sayAgain(): void;
  /** Gives the canvas its place on the page; returns what takes it away again. */
  mountBoard(parent: HTMLElement): () => void;
  close(): void;
}
