import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Actor, Command, Request } from '../../../session/commands';
import type { View } from '../../../session/view';

/** How a phase that needs no answer comes to its end. */
export interface Wait {
  /** The least time that it stays. */
  readonly milliseconds: number;
  /** It also lasts until its words have been said, and may be cut short with a "next" button. */
  readonly forSpeech: boolean;
}

/** `tap`: only a child moves it on. `none`: it passes unseen. */
export type Pace = Wait | 'tap' | 'none';

/** What a table shows because some play on their own tablets. */
export interface TabletParts {
  /** The adult's controls for moving seats. */
  readonly Settings?: ComponentType;
  /** How a whole group has answered. */
  readonly Votes?: ComponentType;
}

/** The play screen's whole link with the running session. */
export interface Controller {
  readonly view: ReadonlySignal<View>;
  readonly pace: ReadonlySignal<Pace>;
  readonly isPaused: Signal<boolean>;
  /** The guide's hand is showing where to tap. */
  readonly isPointing: ReadonlySignal<boolean>;
  readonly isBoardReady: ReadonlySignal<boolean>;
  send(request: Request): void;
  sayAgain(): void;
  tabletParts?(): TabletParts | null;
  /** Gives the canvas its place on the page; returns what takes it away again. */
  mountBoard(parent: HTMLElement): () => void;
  /** Replaces the controls that a touch on the board can press. */
  offerOnBoard(controls: readonly { spot: string; isStep: boolean; press(gesture?: readonly number[]): void }[]): void;
}

export interface PlayProps {
  readonly controller: Omit<Controller, 'view'>;
  readonly view: View;
}

/** Sends with the revision of the view that was drawn, so that a tap on a screen that has moved on is refused. */
export const senderOf =
  ({ controller, view }: PlayProps) =>
  ({ actor, command }: { readonly actor: Actor; readonly command: Command }): void =>
    controller.send({ actor, command, revision: view.revision });

export const NEXT = { actor: 'table', command: { type: 'next' } } as const;

export const offersNext = ({ phase }: View, pace: Pace): boolean =>
  ['praise', 'fact', 'event'].includes(phase) && (pace === 'tap' || (pace !== 'none' && pace.forSpeech));
