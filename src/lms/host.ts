import type { Lesson } from '../course/lesson';
import type { SittingMessage } from '../embed/protocol';
import type { Attempt } from '../learning/attempt';
import type { KeyValue } from '../storage/key-value';

type SittingFacts = Omit<SittingMessage, 'state'>;

/** What play tells whatever page holds it. It is told after the progress has been stored. */
export type HostReport =
  | { readonly type: 'ready' }
  | ({ readonly type: 'answer'; readonly attempt: Attempt } & SittingFacts)
  /** After each turn; `fraction` is a guess from 0 to 1 that never falls. */
  | ({ readonly type: 'progress'; readonly fraction: number } & SittingFacts)
  | ({
      readonly type: 'completed';
      readonly winners: readonly number[];
      readonly reason: 'rules' | 'limit';
    } & SittingFacts);

/** What a host may ask of the app. */
export interface HostCommands {
  pause(): void;
  resume(): void;
  setLanguage(code: string): void;
  loadLesson(lesson: Lesson): void;
  /** The host has just given this child other levels. */
  takeUpLevels(learner: string): void;
}

export interface Host {
  /** Where the unfinished match is kept. */
  readonly matches: KeyValue;
  /** The id of the one child who plays here, when the host knows her; nobody is then asked who is playing. */
  readonly learner: string | null;
  /** A lesson that came with the page: in a package, or in the link itself. */
  readonly lesson: Lesson | null;
  /** The id of the homework that this link is, whose play goes back to the teacher. */
  readonly homework: string | null;
  /** No way out to other lessons or free play. */
  readonly locked: boolean;
  report(report: HostReport): void;
  obey(commands: HostCommands): void;
}
