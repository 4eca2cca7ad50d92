import type { Lesson } from '../course/lesson';

export type ScormVersion = '1.2' | '2004';

/** What the author chose for a SCORM zip or a single HTML file. */
export interface PackageSettings {
  /** Null is the whole course. */
  readonly lesson: Lesson | null;
  readonly language: string | null;
  readonly scorm: { readonly version: ScormVersion; readonly scores: boolean } | null;
}

declare global {
  interface Window {
    capsAndCauldronsPackage?: PackageSettings;
  }
}

/** Undefined on the site itself. */
export const packageSettings = (): PackageSettings | undefined => window.capsAndCauldronsPackage;
