import { effect, signal } from '@preact/signals-core';
import { sum } from '../core/lists';
import { unsentKeys } from '../progress/outbox';
import type { ProgressStore } from '../progress/store';
import { openConnection } from './connection';
import { helloFrom, takeWelcome } from './handshake';
import { FROM_THE_START, stateOf, type Membership } from './membership';
import type { Device, Playing } from './protocol';
import { recordShelf } from './record-shelf';
import { openReplica } from './replica';
import { voiceShelf } from './voice-shelf';

/** A free tablet asks this often, since a child may bring her new levels to it. In play it asks at every twelfth round. */
const ROUND_MS = 5000;
const ROUNDS_IN_PLAY = 12;

export type ClassLink = ReturnType<typeof openClassLink>;

/** Keeps this device in step with one class for as long as the page is open. `onVoice` hears of each new recording. */
export function openClassLink(site: string, store: ProgressStore, membership: Membership, onVoice = () => {}) {
  const { storage, records } = store;
  const state = stateOf(storage, membership);
  const connection = openConnection(site, () => helloFrom(state));
  const { ask, on, reach } = connection;
  const main = openReplica(store, state, recordShelf(store, membership.subject), ask);
  const voice = voiceShelf(storage, (key) => unsentKeys(records).includes(key), onVoice);
  const replicas = storage.bulk ? [main, openReplica(store, state, voice, ask)] : [main];

  const device = signal<Device | null>(null);
  const playing = signal<Playing | null>(null);
  const hasPulled = signal(false);
  const countUnsent = () => sum(replicas.map((replica) => replica.unsent()));
  const unsent = signal(countUnsent());

  let told = '';
  let settledUnsent = 0;
  function tellStatus(isAsked = false): void {
    const status = { unsent: settledUnsent, playing: playing.peek() };
    if (reach.peek() !== 'online' || (!isAsked && told === JSON.stringify(status))) return;
    told = JSON.stringify(status);
    connection.tell('status', status);
  }

  let running = 0;
  /** Sends what is waiting, after reading what is new on the first so many shelves. Resolves to whether all went through. */
  async function sync(shelvesToRead = replicas.length): Promise<boolean> {
    if (reach.peek() !== 'online') return false;
    running++;
    const steps = replicas.map(async (replica, place) => {
      const isRead = place >= shelvesToRead || (await replica.pull());
      if (replica === main && shelvesToRead > 0 && isRead) hasPulled.value = true;
      return (await replica.push()) && isRead;
    });
    const isDone = (await Promise.all(steps)).every(Boolean);
    unsent.value = countUnsent();
    // An answer that is merely on its way is not worth telling of.
    if (--running === 0) settledUnsent = unsent.peek();
    tellStatus();
    return isDone;
  }

  on('welcome', (welcome) => {
    takeWelcome(state, welcome);
    device.value = welcome.device;
    for (const replica of replicas) replica.restart(welcome.isRestored);
    told = '';
    void sync();
  });
  // A server that does not know the device may not have its records either.
  reach.subscribe((now) => now === 'bad-link' && state.change(FROM_THE_START));
  on('changed', () => void sync());
  on('changes', (changes) => void main.hearChanges(changes));
  on('roll-call', () => tellStatus(true));

  // Tablets that were switched on together must not all ask together for ever.
  let rounds = Math.floor(Math.random() * ROUNDS_IN_PLAY);
  const timer = setInterval(() => {
    const isDue = ++rounds % ROUNDS_IN_PLAY === 0;
    const shelves = isDue ? replicas.length : Number(!playing.peek());
    if (shelves > 0 || unsent.peek() > 0) void sync(shelves);
    if (isDue) void store.archive.makeRoom();
  }, ROUND_MS);

  let pushing: ReturnType<typeof setTimeout> | undefined;
  const stopPushing = effect(() => {
    unsent.value = countUnsent();
    // A mark is made just before its record is written, so the push waits for the task to end.
    clearTimeout(pushing);
    if (unsent.peek() > 0) pushing = setTimeout(() => void sync(0));
  });

  return {
    ...connection,
    membership: () => state.read(),
    device,
    unsent,
    hasPulled,
    sync: () => sync(),
    setPlaying(now: Playing | null): void {
      const hasEnded = playing.peek() !== null && now === null;
      playing.value = now;
      tellStatus();
      if (hasEnded) void sync(1);
    },
    close(): void {
      clearInterval(timer);
      stopPushing();
      connection.close();
    },
  };
}
