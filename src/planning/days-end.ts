import { sum } from '../core/lists';
import { idsOf, today } from '../progress/assignments';
import { dayOf } from '../progress/calendar';
import { startOf, VISIT } from '../progress/kinds/visit';
import { addressOf, keyOf } from '../progress/records/keys';
import { DEVICE } from '../progress/records/texts';
import type { ProgressStore } from '../progress/store';
import { routineOf } from './routine';

/** Less than this is too little for a game. */
const SHORTEST_GAME = 3;
export const EXTRA_MINUTES = 10;

export function minutesToday(store: ProgressStore, child: string): number {
  const { records } = store;
  const visits = idsOf(store, child)
    .flatMap((id) => records.keys(VISIT.kind, id))
    .filter((key) => dayOf(startOf(records.text(key) ?? '')) === today(store));
  return sum(visits.map((key) => records.read(VISIT, addressOf(key))?.visit?.seconds ?? 0)) / 60;
}

// Its text is a day and the minutes allowed on it. A tablet that may not change her routine can still write it.
const extraKey = (child: string) => keyOf(DEVICE, { child, name: 'extra' });

// A home that has joined a class may not change her routine, and keeps its own limit. Zero is no limit.
const homeKey = (child: string) => keyOf(DEVICE, { child, name: 'minutes' });

export function setMinutesAtHome(store: ProgressStore, child: string, minutes: number | null): void {
  store.records.put(homeKey(child), String(minutes ?? 0));
}

export function minutesADay(store: ProgressStore, child: string): number | null {
  store.records.revision(DEVICE, child);
  const atHome = store.records.text(homeKey(child));
  return atHome === null ? routineOf(store, child).minutes : Number(atHome) || null;
}

/** Infinity where no adult has set her minutes. */
export function minutesLeft(store: ProgressStore, child: string): number {
  const minutes = minutesADay(store, child);
  if (minutes === null) return Infinity;
  const [day, allowed] = (store.records.text(extraKey(child)) ?? '').split(' ');
  return Math.max(minutes, day === today(store) ? Number(allowed) || 0 : 0) - minutesToday(store, child);
}

export const isDayOver = (store: ProgressStore, child: string): boolean => minutesLeft(store, child) < SHORTEST_GAME;

/** Counted from now, however far her last game ran over. */
export function allowMore(store: ProgressStore, child: string): void {
  store.records.put(extraKey(child), `${today(store)} ${minutesToday(store, child) + EXTRA_MINUTES}`);
}

/** The limit of a free game, so that it ends by itself when the first of their days does. */
export function gameMinutes(store: ProgressStore, children: readonly string[], wanted: number | null): number | null {
  const minutes = Math.min(wanted ?? Infinity, ...children.map((id) => Math.ceil(minutesLeft(store, id))));
  return minutes === Infinity ? null : minutes;
}
