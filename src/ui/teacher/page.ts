import type { ComponentChildren, ComponentType } from 'preact';
import type { Lesson } from '../../course/lesson';
import type { ProgressStore } from '../../progress/store';
import type { Classroom } from '../../sync/classroom';
import type { PlayRequest } from '../child/play-request';
import type { GlyphName } from '../kit/pictures';

export interface PageProps {
  readonly store: ProgressStore;
  /** The course, then the teacher's own. */
  readonly lessons: readonly Lesson[];
  /** The content of the Settings page. */
  readonly settings: ComponentChildren;
  /** The id of the child whom the page is about, if any. */
  readonly childId: string | null;
  /** Opens another page, by its id. */
  readonly goTo: (page: string, childId?: string) => void;
  /** Leaves the desk for a table with these children, or with whoever then taps her picture. */
  readonly play: (request: PlayRequest, children?: readonly string[]) => void;
  /** Leaves the desk for the whole group's screen, with this lesson or game chosen. */
  readonly gather: (planned?: string) => void;
}

export interface Page {
  readonly id: string;
  /** The key of its name in the list of pages. */
  readonly title: string;
  readonly icon: GlyphName;
  /** The namespaces that it needs besides the desk's own. */
  readonly words?: readonly string[];
  /** It reads old answers, so it waits until they are at hand. */
  readonly needsArchive?: boolean;
  /** A family never sees it. */
  readonly isForGroups?: boolean;
  /** Which of a class's devices show it. Left out, it is for the teacher's, and for a device that is in no class. */
  readonly roles?: readonly (Classroom['role'] | 'alone')[];
  /** Its headings start at h2. Its controls and styles come from `kit/`. */
  readonly View: ComponentType<PageProps>;
}
