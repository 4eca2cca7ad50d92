import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Database } from '../server/database';
import { NewerSchema } from '../server/migrations';
import { openDatabase, type Place } from '../server/open-database';
import type { Arguments } from './options';
import { codeOf, refusal } from './usage-error';

export const PLACE_OPTIONS = ['data', 'database'];

/** The usual folder is the user's own, so a class outlasts the copy of the program that first served it. */
export function placeOf({ data, database }: Arguments['options']): Place {
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database)) throw refusal('class.badDatabase');
  if (database !== undefined) return { url: database };
  if (data === '') throw refusal('class.needsFolder');
  return { folder: resolve(data ?? join(homedir(), '.caps-and-cauldrons')) };
}

/** A database's address may hold its password, so it is never printed. */
export const nameOfPlace = (place: Place): string => ('url' in place ? 'PostgreSQL' : place.folder);

export async function openPlace(place: Place): Promise<Database> {
  try {
    return await openDatabase(place);
  } catch (error) {
    if (error instanceof NewerSchema) throw refusal('class.newer', { place: nameOfPlace(place) });
    const cause = (error instanceof Error && error.message) || codeOf(error);
    throw refusal('class.cannotOpen', { place: nameOfPlace(place), cause });
  }
}
