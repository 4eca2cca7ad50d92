import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { LIMITS } from '../sync/limits';
import { JOIN_PATH, SOCKET_PATH, type Refusal } from '../sync/protocol';
import { admit, join } from './admission';
import type { Database } from './database';
import { noteHeard } from './devices';
import { logFault, refusalOf } from './faults';
import { dropOldInvitations } from './links';
import { allowance, openRequests } from './requests';
import { ROOM, roomsOf, type ClassSocket, type Hub, type Io } from './rooms';

const ROUND_MS = 60_000;
const JOIN_BYTES = 10_000;
const STATUS: Partial<Record<Refusal, number>> = { malformed: 400, 'bad-link': 403, full: 403, 'too-fast': 429 };

/** Adds a class server to the server of the site. Closing that closes this, but not the database. */
export async function addClassServer(server: FastifyInstance, database: Database, address: Hub['address']) {
  const arrive = allowance(LIMITS.arrivalsFromAddress, 60);
  const adapter = await database.adapter();
  const io: Io = new Server(server.server, {
    ...(adapter && { adapter }),
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: 20_000,
    allowRequest: ({ socket }, decide) =>
      void arrive(socket.remoteAddress ?? '').then(
        () => decide(null, true),
        () => decide('too-fast', false),
      ),
  });
  const answer = openRequests({ io, database, address });

  const underWay = new Set<Promise<unknown>>();
  /** Closing waits for this work, since the database is closed next. */
  function beforeClosing<T>(work: Promise<T>): Promise<T> {
    const settled: Promise<unknown> = Promise.allSettled([work]).then(() => underWay.delete(settled));
    underWay.add(settled);
    return work;
  }

  server.get('/healthz', (_, reply) =>
    database.query('SELECT 1').then(
      () => ({ ok: true }),
      (error: unknown) => reply.code(503).send(refusalOf(error)),
    ),
  );

  server.post(`/${JOIN_PATH}`, { bodyLimit: JOIN_BYTES }, async ({ ip, body }, reply) => {
    try {
      return { ok: await beforeClosing(arrive(ip).then(() => join(database, body))) };
    } catch (error) {
      const refusal = refusalOf(error);
      return reply.code(STATUS[refusal.refused] ?? 503).send(refusal);
    }
  });

  io.use((socket, next) => {
    beforeClosing(admit(database, socket.handshake.auth)).then(
      (admitted) => {
        socket.data = { ...admitted, status: null };
        next();
      },
      (error: unknown) => next(new Error(refusalOf(error).refused)),
    );
  });

  function noteGone({ data: { device, status } }: ClassSocket): void {
    if (device.role === 'guest') return;
    io.to(ROOM.role(device.class_id, 'teacher')).emit('status', device.id, null);
    const values = [device.id, Date.now(), Number(Boolean(status?.playing))];
    const sql = 'UPDATE devices SET heard_at = $2, was_playing = $3 WHERE id = $1';
    beforeClosing(database.query(sql, values)).catch(logFault);
  }

  io.on('connection', (socket) => {
    void socket.join(roomsOf(socket.data.device));
    socket.emit('welcome', socket.data.welcome);
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const acknowledge = args.find((arg) => typeof arg === 'function') as ((reply: unknown) => void) | undefined;
      void beforeClosing(answer(socket.data, name, args[0])).then(acknowledge);
    });
    socket.on('disconnect', (reason) => reason !== 'server shutting down' && noteGone(socket));
  });

  /** Also puts out a device whose removal, in another process, went unheard here. */
  async function makeRound(): Promise<void> {
    const sockets = [...io.sockets.sockets.values()];
    await dropOldInvitations(database.query);
    const present = await noteHeard(
      database.query,
      sockets.map(({ data }) => data.device.id),
    );
    for (const socket of sockets) if (!present.has(socket.data.device.id)) socket.disconnect();
  }

  const rounds = setInterval(() => void beforeClosing(makeRound()).catch(logFault), ROUND_MS);
  server.addHook('preClose', async () => {
    clearInterval(rounds);
    // Socket.IO waits for every connection to end, and a browser keeps a spare one open for minutes.
    server.server.close().closeAllConnections();
    await io.close();
    await Promise.all(underWay);
  });
}
