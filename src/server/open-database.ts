import { beginEra } from './classes';
import type { Database } from './database';
import { migrate } from './migrations';

export type Place = { readonly folder: string } | { readonly url: string };

/** Only the engine that is asked for is loaded. */
export async function openDatabase(place: Place): Promise<Database> {
  const database =
    'url' in place
      ? (await import('./postgres')).openPostgres(place.url)
      : (await import('./sqlite')).openSqlite(place.folder);
  try {
    await database.alone(async (transaction) => {
      await migrate(transaction);
      await beginEra(transaction);
    });
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
