import type { Seat } from '../core/seats';
import type { Cue } from '../learning/cues';
import type { Message } from '../learning/message';

/** A clip cannot say a child's own name, so it says her avatar's. */
export type Speakers = (seat: Seat) => { readonly name: string; readonly avatar: string };

export interface Sound {
  /** For a spare moment before the first tap, which would otherwise wait for the sound to start. */
  prepare(): void;
  /** Cuts off what was being said. Always resolves, and within a bound, even if speech never reports its end. */
  say(message: Message, speakers?: Speakers): Promise<void>;
  /** Says a counted number. */
  count(number: number): void;
  hush(): void;
  cue(cue: Cue): void;
}
