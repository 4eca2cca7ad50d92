// Runs a command with TEST_POSTGRES naming a PostgreSQL of its own: node scripts/with-postgres.js npm test
import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres.js';

const postgres = await startPostgres();
if (!postgres) {
  console.error('PostgreSQL is not installed: there is no initdb on PATH or in /usr/lib/postgresql.');
  process.exit(1);
}
// Ctrl+C ends the command, and the database is then stopped as usual.
process.on('SIGINT', () => undefined);
const [command, ...args] = process.argv.slice(2);
const { status } = spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, TEST_POSTGRES: postgres.url } });
postgres.stop();
process.exit(status ?? 1);
