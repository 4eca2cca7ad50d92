import * as v from 'valibot';
import type { KeyValue } from './key-value';
import { randomId } from './random-id';

const PREFIX = 'match:';
const DAMAGED_PREFIX = 'damaged-match:';
const LAST_FAILURE = 'last-failure';
const VERSION = 2;
/** Enough for every child of a class to leave a few unfinished on a shared tablet. */
const MOST_KEPT = 90;
const MOST_SET_ASIDE = 5;
const SESSION_ID_LENGTH = 10;

const common = {
  id: v.string(),
  /** The game settings of the link that started it; empty when it began on the home screen. */
  link: v.string(),
  /** Seconds since 1970. */
  startedAt: v.number(),
  /** Later for each save, whatever the clock says. */
  savedAt: v.number(),
  /** The stored children who play, and what they play: enough for a "continue" button, without the rules. */
  children: v.array(v.string()),
  game: v.string(),
};

const lessonOfStory = v.object({ plan: v.object({ lesson: v.object({ id: v.string() }) }) });

const envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({
      ...common,
      version: v.literal(VERSION),
      lesson: v.nullable(v.string()),
      session: v.unknown(),
    }),
    v.pipe(
      v.object({ ...common, version: v.literal(1), story: v.unknown() }),
      v.transform(({ story, ...rest }) => ({
        ...rest,
        lesson: v.is(lessonOfStory, story) ? story.plan.lesson.id : null,
        session: story,
      })),
    ),
  ]),
);

export type SavedMatch = v.InferOutput<typeof envelope>;

export const epochSeconds = (): number => Math.floor(Date.now() / 1000);

/** The `link` of a whole group's session, which no child's home screen offers to continue. */
export const ROOM_LINK = 'room';

export const newSessionId = (): string => randomId(SESSION_ID_LENGTH);

/** Undefined for a text that does not parse, or is from a newer version. */
export function readMatch(text: unknown): SavedMatch | undefined {
  const result = v.safeParse(envelope, text);
  return result.success ? result.output : undefined;
}

const keysOf = (storage: KeyValue, prefix: string) => storage.keys().filter((key) => key.startsWith(prefix));

/** Newest first. One that cannot be read is passed by and left as it is. */
export const savedMatches = (storage: KeyValue): SavedMatch[] =>
  keysOf(storage, PREFIX)
    .flatMap((key) => readMatch(storage.get(key)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

/** Who plays what, and from which link. */
export type MatchSubject = Pick<SavedMatch, 'link' | 'game' | 'lesson'> & { readonly children: readonly string[] };

export const isSameSubject = (a: MatchSubject, b: MatchSubject): boolean =>
  a.link === b.link &&
  a.game === b.game &&
  a.lesson === b.lesson &&
  a.children.length === b.children.length &&
  a.children.every((child) => b.children.includes(child));

/** A new session takes the place only of the very same game or lesson, which its children were offered to continue. */
export function makeRoomFor(storage: KeyValue, subject: MatchSubject): void {
  savedMatches(storage).forEach((match, age) => {
    if (age >= MOST_KEPT || isSameSubject(match, subject)) dropMatch(storage, match.id);
  });
  pruneSetAside(storage, MOST_SET_ASIDE);
}

/** By storage, the time of its newest save. */
const latestSaves = new WeakMap<KeyValue, number>();

/** Returns the stored text, to tell later by `storedText` whether another tab has played on. */
export function saveMatch(storage: KeyValue, match: Omit<SavedMatch, 'version' | 'savedAt'>): string {
  const latest = latestSaves.get(storage) ?? savedMatches(storage)[0]?.savedAt ?? 0;
  const savedAt = Math.max(Date.now(), Math.round(latest * 1000) + 1) / 1000;
  latestSaves.set(storage, savedAt);
  const text = JSON.stringify({ ...match, version: VERSION, savedAt });
  storage.set(PREFIX + match.id, text);
  return text;
}

export const storedText = (storage: KeyValue, id: string): string | null => storage.get(PREFIX + id);

export const dropMatch = (storage: KeyValue, id: string): void => storage.remove(PREFIX + id);

function pruneSetAside(storage: KeyValue, most: number): void {
  const savedAt = (key: string) => readMatch(storage.get(key))?.savedAt ?? 0;
  const newestFirst = keysOf(storage, DAMAGED_PREFIX).sort((a, b) => savedAt(b) - savedAt(a));
  for (const key of newestFirst.slice(most)) storage.remove(key);
}

export function setMatchAside(storage: KeyValue, id: string): void {
  const text = storedText(storage, id);
  if (text === null) return;
  // Dropped first, so that it fits even when storage is full.
  dropMatch(storage, id);
  pruneSetAside(storage, MOST_SET_ASIDE - 1);
  storage.set(DAMAGED_PREFIX + id, text);
}

/** How far a session has got. The rest of it, such as its seconds, changes even while nobody moves. */
const point = v.object({ segment: v.optional(v.number()), log: v.array(v.unknown()), shown: v.number() });

/** A match that fails twice running at one point would fail there for ever, so the second failure sets it aside. */
export function noteFailure(storage: KeyValue, id: string): void {
  const session = readMatch(storedText(storage, id))?.session;
  if (!v.is(point, session)) return;
  const failure = JSON.stringify([id, session.segment, session.log.length, session.shown]);
  if (storage.get(LAST_FAILURE) === failure) setMatchAside(storage, id);
  else storage.set(LAST_FAILURE, failure);
}

/** Whether a key, in any scope of `storage`, holds a match with this child in it, sound or damaged. */
export const isMatchOf = (child: string, key: string, storage: KeyValue): boolean =>
  [PREFIX, DAMAGED_PREFIX].some((prefix) => key.includes(`/${prefix}`)) &&
  Boolean(storage.get(key)?.includes(JSON.stringify(child)));
