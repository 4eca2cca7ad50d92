import { withDefaults, type Lesson } from '../../../course/lesson';
import { LESSON_LIMITS, readLesson } from '../../../course/lesson-schema';
import { revised, type Changes } from '../../../course/revise';
import type { Texts } from '../../../learning/message';
import type { KeyValue } from '../../../progress/key-value';
import { DEVICE } from '../../../progress/records/texts';

/** `base` is kept beside the changes, so that taking a change back restores all that it displaced. */
export interface Draft {
  readonly base: Lesson;
  readonly changes: Changes;
  /** The id of the teacher's own lesson that it is, or will be once it is changed. */
  readonly id: string;
}

/** What a part of the form is given. */
export interface Editing {
  readonly lesson: Lesson;
  readonly change: (changes: Changes) => void;
}

export const BLANK = withDefaults({ id: 'new', game: 'caps-race', title: {}, minutes: 7 });

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Adds the first number that tells it from every other lesson, in each language where it needs one. */
function distinct(title: Texts, others: readonly Lesson[]): Texts {
  const numbered = (code: string, text: string, count = 1): string => {
    const candidate = count === 1 ? text : `${text.slice(0, LESSON_LIMITS.title - 6)} (${count})`;
    return others.some((other) => other.title[code] === candidate) ? numbered(code, text, count + 1) : candidate;
  };
  return Object.fromEntries(Object.entries(title).map(([code, text]) => [code, numbered(code, text)]));
}

/** As it was typed. A new title in one language stands for all, rather than leave the course's in the others. */
export function titleOf({ base, changes: { title = base.title }, id }: Draft): Texts {
  const fresh = Object.entries(title).filter(([code, text]) => text !== base.title[code]);
  return id !== base.id && fresh.length > 0 ? Object.fromEntries(fresh) : title;
}

/** Progress is kept by id, so a course lesson that is changed in any way becomes a lesson of its own. */
export function lessonOf(draft: Draft, lessons: readonly Lesson[], untitled: Texts): Lesson {
  const { base, changes, id } = draft;
  const lesson = revised(base, { ...changes, title: titleOf(draft) });
  if (base.id !== BLANK.id && isSame(lesson, base)) return base;
  const { title } = lesson;
  const others = lessons.filter((other) => other.id !== id);
  return { ...lesson, id, title: distinct(Object.keys(title).length > 0 ? title : untitled, others) };
}

const KEY = `${DEVICE}::lesson-draft`;

export const storeDraft = (storage: KeyValue, draft: Draft): void => void storage.set(KEY, JSON.stringify(draft));

/** Null when there is none, or it does not make a lesson. */
export function storedDraft(storage: KeyValue): Draft | null {
  try {
    const draft = JSON.parse(storage.get(KEY) ?? '') as Draft;
    return readLesson(lessonOf(draft, [], { en: BLANK.id })).ok ? draft : null;
  } catch {
    return null;
  }
}
