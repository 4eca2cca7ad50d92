import { STORY_FOLDER, storyPicturePath } from '../art/story-pictures';
import type { Lesson } from '../course/lesson';
import type { Kit } from './kit';

/** One language's clips, by what they say. */
export interface VoiceIndex {
  /** By a line's key, without its plural ending. */
  readonly lines: Readonly<Record<string, readonly string[]>>;
  /** By the title of a shipped lesson. */
  readonly texts: Readonly<Record<string, readonly string[]>>;
  /** The numerals of one word, of which every other can be put together. */
  readonly numerals: readonly string[];
}

export interface LessonLines {
  /** `key` has no plural ending. */
  has(key: string): boolean;
}

export type LinesOf = (lesson: Lesson, reach?: number) => LessonLines;

function pathsFor(lesson: Lesson, said: LessonLines, indexes: Readonly<Record<string, VoiceIndex>>): Set<string> {
  const texts = Object.values(lesson.title);
  const those = (clips: VoiceIndex['lines'] = {}, isSaid: (what: string) => boolean) =>
    Object.entries(clips).flatMap(([what, names]) => (isSaid(what) ? names : []));
  return new Set(
    Object.entries(indexes).flatMap(([code, index]) =>
      [
        ...those(index.lines, (key) => said.has(key)),
        ...those(index.texts, (text) => texts.includes(text)),
        ...index.numerals,
      ].map((name) => `voice/${code}/${name}`),
    ),
  );
}

/** The clips of one language or of all, and for a package that is locked to a lesson only those that it can say. */
export function clipsFor(
  { parts, clips }: Kit,
  language: string | null,
  lockedTo: Lesson | null,
  linesOf: LinesOf,
): Kit['clips'] {
  const wanted =
    lockedTo && pathsFor(lockedTo, linesOf(lockedTo), JSON.parse(parts['voice.json']) as Record<string, VoiceIndex>);
  const isPacked = (path: string) =>
    path.startsWith(STORY_FOLDER)
      ? !lockedTo || path === storyPicturePath(lockedTo.sticker)
      : (!language || path.startsWith(`voice/${language}/`)) && (wanted?.has(path) ?? true);
  return Object.fromEntries(Object.entries(clips).filter(([path]) => isPacked(path)));
}
