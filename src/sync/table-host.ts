import { batch, signal } from '@preact/signals-core';
import type { Connection } from './connection';
import type { Role } from './roles';
import { BEAT_MS, readToTable, SILENCE_MS, type Card, type Chair, type ToTable } from './table-messages';

/** A device's id; `AT_TABLE` for a seat that the adult keeps there; or null for one that any tablet may take. */
export type Holder = string | null;
export const AT_TABLE = 'table';

/** What is being played at a table: first the gathering of its players, and then each session. */
export interface Occasion<Screen = unknown> extends Omit<Card, 'chairs'> {
  /** By place. `id` tells the same player in the next session, where her place may differ. */
  chairs(): readonly (Omit<Chair, 'holder'> & { readonly id: string })[];
  screenFor(place: number): Screen;
  act?(place: number, revision: number, command: unknown): void;
  /** Gives a chair to a child, or to a guest for null. Returns its place, or -1. */
  fill?(child: string | null): number;
}

export interface TableMemory {
  readonly holders: readonly Holder[];
  readonly serial: number;
}

export type TableHost = ReturnType<typeof openTableHost>;

/**
 * The table's end of the line to its seats. It decides which device holds which seat, and lets each see and act for that
 * one alone. `address` is null until this device has heard its own id.
 */
export function openTableHost(
  line: Pick<Connection, 'tell' | 'on'>,
  address: () => string | null,
  memory: TableMemory,
) {
  const holders = signal(memory.holders);
  const serial = signal(memory.serial);
  /** By place, the serial of its latest screen. */
  const serials: number[] = [];
  let occasion: Occasion | null = null;
  let ids: readonly string[] | null = null;
  let shownCard = '';
  const heardAt = new Map<string, number>();
  const passed = new Set<string>();
  /** Rises whenever a device that a call is waiting for may have had its say. */
  const news = signal(0);

  const deviceAt = (place: number) => (holders.peek()[place] === AT_TABLE ? null : (holders.peek()[place] ?? null));

  function showCard(isDue = false): void {
    const table = address();
    if (!occasion || !table) return;
    const chairs = occasion.chairs().map(({ avatar, name, kind }, place): Chair => {
      const chair = { avatar, name, kind, holder: deviceAt(place) };
      return holders.peek()[place] === AT_TABLE ? { ...chair, kind: 'closed', isKept: true } : chair;
    });
    const text = JSON.stringify({ game: occasion.game, isForAll: occasion.isForAll, chairs } satisfies Card);
    if (isDue || text !== shownCard) line.tell('show-table', { table, text });
    shownCard = text;
  }

  function sendScreen(place: number): void {
    const [table, device] = [address(), deviceAt(place)];
    if (occasion && table && device)
      line.tell('to-seat', {
        table,
        device,
        text: JSON.stringify({ serial: serials[place], screen: occasion.screenFor(place) }),
      });
  }

  /** Sends every seat its screen anew, or `only` that one. */
  function publish(only?: number): void {
    passed.clear();
    ids = occasion?.chairs().map(({ id }) => id) ?? ids;
    serial.value = serial.peek() + 1;
    showCard();
    for (const place of only === undefined ? (ids ?? []).keys() : [only]) {
      serials[place] = serial.peek();
      sendScreen(place);
    }
  }

  function give(place: number, holder: Holder): void {
    holders.value = Array.from(occasion?.chairs() ?? [], (_, other) =>
      other === place ? holder : (holders.peek()[other] ?? null),
    );
    showCard();
    news.value++;
  }

  /** A guest from outside may not play as one of the class, whose record her answers would enter. */
  function placeFor(role: Role, wish: Extract<ToTable, { type: 'sit' | 'sit-as' }>): number {
    if (wish.type === 'sit-as')
      return role === 'guest' && wish.child !== null ? -1 : (occasion?.fill?.(wish.child) ?? -1);
    const kind = occasion?.chairs()[wish.place]?.kind;
    return kind === 'open' || (kind === 'child' && role !== 'guest') ? wish.place : -1;
  }

  function hear(device: string, role: Role, message: ToTable): void {
    if (message.type === 'move') {
      const kind = occasion?.chairs()[message.place]?.kind;
      if (role === 'teacher' && (kind === 'child' || kind === 'open'))
        give(message.place, message.isKept ? AT_TABLE : null);
      return;
    }
    const place = holders.peek().indexOf(device);
    if (place < 0) {
      if (message.type !== 'sit' && message.type !== 'sit-as') return;
      heardAt.set(device, Date.now());
      // One change, so that a chair is never seen to be filled and yet unheld.
      batch(() => {
        const wanted = placeFor(role, message);
        if (wanted >= 0 && !holders.peek()[wanted]) give(wanted, device);
      });
      return;
    }
    heardAt.set(device, Date.now());
    if (message.type === 'leave') give(place, null);
    if (message.type === 'here' && message.serial !== serials[place]) sendScreen(place);
    if (message.type === 'act') occasion?.act?.(place, message.revision, message.command);
    if (message.type === 'pass' && message.serial === serials[place]) passed.add(device);
    news.value++;
  }

  const stops = [
    line.on('from-seat', (table, { device, role }, text) => {
      const message = table === address() && readToTable(text);
      if (message) hear(device, role, message);
    }),
    line.on('who-hosts', () => showCard(true)),
    line.on('welcome', () => setTimeout(() => showCard(true))),
  ];
  const openedAt = Date.now();
  const beat = setInterval(() => {
    showCard(true);
    news.value++;
  }, BEAT_MS);

  return {
    holders,
    serial,
    deviceAt,
    give,
    publish,
    memory: (): TableMemory => ({ holders: holders.peek(), serial: serial.peek() }),

    /** Each tablet stays with its player. */
    begin(next: Occasion): void {
      const [before, held] = [ids, holders.peek()];
      occasion = next;
      ids = next.chairs().map(({ id }) => id);
      if (before) holders.value = ids.map((id) => held[before.indexOf(id)] ?? null);
    },

    /** Resolves once each of these places' tablets has counted her time out, or has fallen silent, or the screen has changed. */
    untilPassed(places: readonly number[]): Promise<void> {
      const asked = serial.peek();
      const isAwaited = (device: string | null) =>
        device !== null && !passed.has(device) && Date.now() - (heardAt.get(device) ?? openedAt) < SILENCE_MS;
      return new Promise((resolve) => {
        const stop = news.subscribe(() => {
          if (asked === serial.peek() && places.map(deviceAt).some(isAwaited)) return;
          resolve();
          queueMicrotask(() => stop());
        });
      });
    },

    close(): void {
      const table = address();
      clearInterval(beat);
      stops.forEach((stop) => stop());
      if (table) line.tell('close-table', { table });
    },
  };
}
