import * as v from 'valibot';
import type { Attempt } from '../learning/attempt';
import type { Child, Visit } from '../learning/progress';
import { saveCheck, type Taken } from '../progress/save-check';
import { adoptGuestGarden, saveGame } from '../progress/garden';
import type { ProgressStore } from '../progress/store';
import { givenName } from '../session/seating';
import type { KeyValue } from './key-value';
import { epochSeconds, readMatch, saveMatch, storedText } from './saved-matches';

const PREFIX = 'guest-play:';
/** After this long, whoever picks a picture is more likely another child. */
const KEPT_SECONDS = 3600;
const MOST_ATTEMPTS = 300;

const named = v.looseObject({ session: v.string(), at: v.number() });

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    savedAt: v.number(),
    visit: v.custom<Visit>((visit) => v.is(named, visit)),
    attempts: v.array(v.custom<Attempt>((attempt) => v.is(named, attempt))),
    check: v.optional(v.custom<Taken>((check) => v.is(v.looseObject({ answers: v.array(v.unknown()) }), check))),
  }),
);

const keysIn = (storage: KeyValue) => storage.keys().filter((key) => key.startsWith(PREFIX));

function playAt(storage: KeyValue, key: string) {
  const { success, output } = v.safeParse(schema, storage.get(key));
  return success && Math.abs(epochSeconds() - output.savedAt) < KEPT_SECONDS ? output : undefined;
}

const recentPlay = (storage: KeyValue) => keysIn(storage).flatMap((key) => playAt(storage, key) ?? []);

/** Holds what a lone guest has just played, in case she now picks a picture. A session has its own key, so a tap rewrites no other. */
export function keepGuestPlay(storage: KeyValue, visit: Visit, fresh: readonly Attempt[], check?: Taken): void {
  const key = PREFIX + visit.session;
  const earlier = playAt(storage, key);
  if (!earlier) for (const old of keysIn(storage)) if (!playAt(storage, old)) storage.remove(old);
  const attempts = [...(earlier?.attempts ?? []), ...fresh].slice(-MOST_ATTEMPTS);
  storage.set(key, JSON.stringify({ savedAt: epochSeconds(), visit, attempts, check }));
}

export const hasGuestPlay = (storage: KeyValue): boolean => recentPlay(storage).length > 0;

export const forgetGuestPlay = (storage: KeyValue): void => keysIn(storage).forEach((key) => storage.remove(key));

/** The guest's answers, checks, stickers, garden and unfinished matches become this child's. */
export function adoptGuestPlay(storage: KeyValue, progress: ProgressStore, child: Child): void {
  const recent = recentPlay(storage);
  for (const { visit, attempts, check } of recent) {
    for (const attempt of attempts) progress.addAttempt({ ...attempt, child: child.id });
    saveGame(progress, { ...visit, child: child.id });
    if (check) saveCheck(progress, child.id, visit.session, check);
    seatIn(storage, visit.session, child);
  }
  if (recent.length > 0) adoptGuestGarden(progress, child.id, progress.now() - KEPT_SECONDS * 1000);
  forgetGuestPlay(storage);
}

const withPlayers = v.looseObject({ plan: v.looseObject({ players: v.array(v.looseObject({ kind: v.string() })) }) });

function seatIn(storage: KeyValue, matchId: string, { id, avatar, name }: Child): void {
  const match = readMatch(storedText(storage, matchId));
  if (!match || !v.is(withPlayers, match.session)) return;
  const { plan } = match.session;
  const players = plan.players.map((one) =>
    one.kind === 'child' ? { ...one, avatar, name: givenName(name), children: [id] } : one,
  );
  saveMatch(storage, { ...match, children: [id], session: { ...match.session, plan: { ...plan, players } } });
}
