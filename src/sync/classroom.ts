import type { ReadonlySignal } from '@preact/signals-core';
import type { ClassLink } from './class-link';
import type { Membership } from './membership';

/** A device's place in a class, as its screens see it. */
export interface Classroom {
  readonly role: Membership['role'];
  /** The one that it joined last. */
  readonly link: ClassLink;
  /** More than one only at a home with several children's cards. */
  readonly links: readonly ClassLink[];
  /** It joined as this page opened. */
  readonly isNew: boolean;
  /** The teacher has paused every tablet. */
  readonly isPaused: ReadonlySignal<boolean>;
}
