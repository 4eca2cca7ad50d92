import * as v from 'valibot';
import { GAME_IDS } from '../games/options';
import type { Story } from '../session/state';
import type { KeyValue } from './key-value';
import { randomId } from './random-id';

const PREFIX = 'match:';
const DAMAGED_PREFIX = 'damaged-match:';
const LAST_FAILURE = 'last-failure';
const VERSION = 1;
/** Enough for every child of a class to leave one unfinished on a shared tablet. */
const MOST_KEPT = 30;
const SITTING_ID_LENGTH = 10;

const envelope = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  /** The game settings of the link that started it; empty when it began on the home screen. */
  link: v.string(),
  /** Seconds since 1970. */
  startedAt: v.number(),
  savedAt: v.number(),
  /** The stored children who play, and what they play: enough for a "continue" button, without the rules. */
  children: v.array(v.string()),
  game: v.picklist(GAME_IDS),
  story: v.unknown(),
});

export type SavedMatch = Omit<v.InferOutput<typeof envelope>, 'version'>;

export const epochSeconds = (): number => Math.floor(Date.now() / 1000);

export const newSittingId = (): string => randomId(SITTING_ID_LENGTH);

/** Newest first. A record that does not parse, or is from a newer version, is passed by and left as it is. */
export function savedMatches(storage: KeyValue): SavedMatch[] {
  return storage
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      try {
        return v.parse(envelope, JSON.parse(storage.get(key) ?? ''));
      } catch {
        return [];
      }
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const isSameGroup = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((child) => b.includes(child));

/** A new sitting takes the place of the one that the same children left unfinished at the same link. */
export function makeRoomFor(storage: KeyValue, link: string, children: readonly string[]): void {
  savedMatches(storage).forEach((match, age) => {
    if (age >= MOST_KEPT || (match.link === link && isSameGroup(match.children, children)))
      dropMatch(storage, match.id);
  });
}

/** Returns the stored text, to tell later by `storedText` whether another tab has played on. */
export function saveMatch(storage: KeyValue, match: SavedMatch & { readonly story: Story }): string {
  const text = JSON.stringify({ version: VERSION, ...match });
  storage.set(PREFIX + match.id, text);
  return text;
}

export const storedText = (storage: KeyValue, id: string): string | null => storage.get(PREFIX + id);

export const dropMatch = (storage: KeyValue, id: string): void => storage.remove(PREFIX + id);

export function setMatchAside(storage: KeyValue, id: string): void {
  const text = storedText(storage, id);
  if (text !== null && storage.set(DAMAGED_PREFIX + id, text)) dropMatch(storage, id);
}

/** How far a story has got. The rest of it, such as its seconds, changes even while nobody moves. */
const storyPoint = v.object({ part: v.number(), log: v.array(v.unknown()), shown: v.number() });

/** A match that fails twice running at one point would fail there for ever, so the second failure sets it aside. */
export function noteFailure(storage: KeyValue, id: string): void {
  const story = savedMatches(storage).find((match) => match.id === id)?.story;
  if (!v.is(storyPoint, story)) return;
  const failure = JSON.stringify([id, story.part, story.log.length, story.shown]);
  if (storage.get(LAST_FAILURE) === failure) setMatchAside(storage, id);
  else storage.set(LAST_FAILURE, failure);
}

/** Whether a key, in any scope of `storage`, holds a match with this child in it, sound or damaged. */
export const isMatchOf = (child: string, key: string, storage: KeyValue): boolean =>
  [PREFIX, DAMAGED_PREFIX].some((prefix) => key.includes(`/${prefix}`)) &&
  Boolean(storage.get(key)?.includes(JSON.stringify(child)));
