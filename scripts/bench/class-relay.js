// The baseline for the class server: it answers the same messages and passes them on, but checks and stores nothing.
import { createServer } from 'node:http';
import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { Server } from 'socket.io';

const [database] = process.argv.slice(2);
const server = createServer();
const adapter = database && createAdapter(new pg.Pool({ connectionString: database }));
const io = new Server(server, { path: '/class/socket/', ...(adapter && { adapter }) });
const at = { era: '', seq: 0 };

io.on('connection', (socket) => {
  const [role, teachers] = socket.handshake.auth.token.split(' ');
  if (role === 'teacher') socket.join(teachers);
  socket.emit('welcome', { device: {}, className: '', at });
  socket.on('status', (status) => io.to(teachers).emit('status', socket.id, status));
  socket.on('pull', (_, reply) => reply({ ok: { at, entries: [], cursor: { seq: 0, scope: 'all' } } }));
  socket.on('push', ({ entries }, reply) => {
    io.to(teachers).emit('changes', { after: 0, at, entries });
    reply({ ok: { at, refused: [], corrections: [] } });
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
