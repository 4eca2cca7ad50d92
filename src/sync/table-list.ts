import { signal } from '@preact/signals-core';
import type { Connection } from './connection';
import { BEAT_MS, readCard, SILENCE_MS, type Card } from './table-messages';

/** A table that has said nothing for this long, while the server was in reach, has gone without closing. */
const GONE_MS = 30_000;

export interface OpenTable {
  readonly address: string;
  readonly card: Card;
  /** It may be reloading, or cut off. Its seats wait for it, but nobody new is shown it. */
  readonly isSilent: boolean;
}

/** The tables that this device may sit at, the oldest first. */
export function watchTables(line: Pick<Connection, 'tell' | 'on' | 'reach'>) {
  const tables = signal<readonly OpenTable[]>([]);
  const heard = new Map<string, { card: Card; at: number }>();
  /** Between two server processes a card can arrive after the news that its table has closed. */
  const closedAt = new Map<string, number>();
  let offlineAt = 0;

  function refresh(): void {
    const now = Date.now();
    if (line.reach.peek() !== 'online') offlineAt = now;
    for (const [address, { at }] of heard) if (now - Math.max(at, offlineAt) > GONE_MS) heard.delete(address);
    for (const [address, at] of closedAt) if (now - at > BEAT_MS) closedAt.delete(address);
    const list = [...heard].map(([address, { card, at }]) => ({ address, card, isSilent: now - at > SILENCE_MS }));
    if (JSON.stringify(list) !== JSON.stringify(tables.peek())) tables.value = list;
  }

  const stops = [
    line.on('table', (address, text) => {
      const card = text !== null && !closedAt.has(address) && readCard(text);
      if (card) heard.set(address, { card, at: Date.now() });
      if (text === null && heard.delete(address)) closedAt.set(address, Date.now());
      refresh();
    }),
    line.reach.subscribe((reach) => reach === 'online' && line.tell('find-tables', {})),
  ];
  const timer = setInterval(refresh, BEAT_MS);
  const close = () => {
    clearInterval(timer);
    stops.forEach((stop) => stop());
  };
  return { tables, close };
}
