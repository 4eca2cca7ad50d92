import { signal } from '@preact/signals-core';
import { io } from 'socket.io-client';
import { SOCKET_PATH, type Answer, type Ask, type Notices, type Refusal } from './protocol';
import { TRANSPORTS } from './transports';

/** A request that has had no answer for this long is taken for lost, and so is its connection. */
const PATIENCE_MS = 20_000;
const RETRY_MS = 3000;
/** A refusal may still end: the right copy of the database may come back, or the page be updated. */
const RETRY_REFUSED_MS = 30_000;

const REFUSALS = ['removed', 'bad-link', 'version', 'full'] as const satisfies readonly Refusal[];
export type Reach = 'connecting' | 'online' | 'offline' | (typeof REFUSALS)[number];

export type Connection = ReturnType<typeof openConnection>;

/** A line to the class server that serves `site`, which comes back by itself. */
export function openConnection(site: string, hello: () => object) {
  const reach = signal<Reach>('connecting');
  const { origin, pathname } = new URL(SOCKET_PATH, site);
  const socket = io(origin, {
    path: pathname,
    forceNew: true,
    transports: TRANSPORTS,
    tryAllTransports: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: RETRY_MS,
    auth: (send) => send(hello()),
  });
  let retry: ReturnType<typeof setTimeout> | undefined;

  /** Socket.IO tries again after a broken line, but not once the server has turned it away. */
  function onDown(cause: string): void {
    const refusal = REFUSALS.find((one) => one === cause);
    reach.value = refusal ?? 'offline';
    if (socket.active || refusal === 'removed' || cause === 'io client disconnect') return;
    const wait = refusal ? RETRY_REFUSED_MS : cause === 'io server disconnect' ? 0 : RETRY_MS;
    retry = setTimeout(() => socket.connect(), wait);
  }

  socket.on('welcome', () => (reach.value = 'online'));
  socket.on('connect_error', ({ message }) => onDown(message));
  socket.on('disconnect', onDown);

  const ask = (async (name, body) => {
    // Socket.IO would keep it for the next connection, by when it may be stale.
    if (!socket.connected) throw new Error('offline');
    const { engine } = socket.io;
    const answer = (await socket
      .timeout(PATIENCE_MS)
      .emitWithAck(name, body)
      .catch((error: unknown) => {
        engine.close();
        throw error;
      })) as Answer<unknown>;
    if ('refused' in answer) throw new Error(answer.refused);
    return answer.ok;
  }) as Ask;

  return {
    reach,
    ask,
    /** For what is not worth keeping: it is dropped while there is no connection. */
    tell(...[name, body]: Parameters<Ask>): void {
      if (socket.connected) socket.emit(name, body);
    },
    /** Returns what stops the listening. */
    on: <Name extends keyof Notices>(name: Name, listener: Notices[Name]): (() => void) => {
      socket.on<string>(name, listener);
      return () => void socket.off<string>(name, listener);
    },
    close(): void {
      clearTimeout(retry);
      socket.disconnect();
    },
  };
}
