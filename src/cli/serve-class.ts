import type { FastifyInstance } from 'fastify';
import { t } from '../i18n/index';
import { addClassServer } from '../server/class-server';
import { addClass, allClasses, rememberAddress } from '../server/classes';
import { isLoopback } from '../sync/links';
import { printLinks, publicAddress } from './class-links';
import { nameOfPlace, openPlace, placeOf } from './class-place';
import type { Arguments } from './options';

/** Makes `server` a class server. Call what it returns once that is listening, with its local and network addresses. */
export async function serveClass(server: FastifyInstance, options: Arguments['options']) {
  const given = publicAddress(options.url);
  const place = placeOf(options);
  const database = await openPlace(place);
  const first = await database.alone(
    async ({ query }) => (await allClasses(query))[0] ?? addClass(query, t('cli:class.firstName')),
  );
  let address = '';
  await addClassServer(server, database, () => address);
  server.addHook('onClose', () => database.close());
  // Closing leaves SQLite's folder as one file, which is safe to copy.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().then(() => process.exit()));

  return async (local: string, network: string | undefined) => {
    address = given ?? network ?? local;
    await rememberAddress(database.query, address);
    await printLinks(database.query, first, address, options.json !== undefined, given ?? local);
    if (options.json !== undefined) return;
    if (isLoopback(address)) console.log(t('cli:class.onlyHere'));
    console.log(t('cli:class.keptIn', { place: nameOfPlace(place) }));
  };
}
