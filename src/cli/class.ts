import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { t } from '../i18n/index';
import { backupText } from '../progress/backup';
import { isPlaying } from '../progress/members';
import { groupKey } from '../progress/names';
import { addClass, allClasses, lastAddress, type ClassRow } from '../server/classes';
import { inBatches, type Database } from '../server/database';
import { devicesIn } from '../server/devices';
import { membersIn, profileEntries } from '../server/profiles';
import { snapshotOf } from '../server/snapshot';
import { write } from '../server/writes';
import { LIMITS } from '../sync/limits';
import { mayWrite } from '../sync/roles';
import { readClassFile } from './class-file';
import { printLinks, publicAddress } from './class-links';
import { openPlace, PLACE_OPTIONS, placeOf } from './class-place';
import { readArguments, type Arguments } from './options';
import { USUAL_ADDRESS } from './serve';
import { codeOf, refusal } from './usage-error';

type Action = (database: Database, options: Arguments['options'], argument: string) => Promise<void>;

const isNamed = (name: string) => (row: ClassRow) => groupKey(row.name) === groupKey(name);

/** The name may be left out where there is only one class. */
async function classNamed({ query }: Database, name = ''): Promise<ClassRow> {
  const all = await allClasses(query);
  const names = all.map((row) => row.name).join(', ');
  if (all.length === 0) throw refusal('class.none');
  const found = name === '' && all.length === 1 ? all[0] : all.find(isNamed(name));
  if (!found) throw refusal(name === '' ? 'class.which' : 'class.unknown', { name, names });
  return found;
}

const links: Action = async (database, options, name) => {
  const address = publicAddress(options.url) ?? (await lastAddress(database.query)) ?? USUAL_ADDRESS;
  await printLinks(database.query, await classNamed(database, name), address, options.json !== undefined);
};

const add: Action = async (database, options, given) => {
  const name = given.trim();
  if (name === '' || name.length > LIMITS.name) throw refusal('class.needsName', { max: LIMITS.name });
  publicAddress(options.url);
  await database.alone(async ({ query }) => {
    if ((await allClasses(query)).some(isNamed(name))) throw refusal('class.taken', { name });
    await addClass(query, name);
  });
  await links(database, options, name);
};

const list: Action = async ({ query }, options) => {
  const rows = [];
  for (const { id, name } of await allClasses(query)) {
    const children = membersIn(await profileEntries(query, id)).filter(isPlaying).length;
    rows.push({ name, children, devices: (await devicesIn(query, id)).length });
  }
  if (options.json !== undefined) console.log(JSON.stringify(rows));
  else for (const row of rows) console.log(t('cli:class.line', row));
};

const exportClass: Action = async (database, { out, class: name }) => {
  if (!out) throw refusal('class.needsOut');
  const row = await classNamed(database, name);
  const text = backupText(await snapshotOf(database.query, row.id));
  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, text);
  } catch (error) {
    throw refusal('pack.cannotWrite', { file: out, code: codeOf(error) });
  }
  console.log(t('cli:class.exported', { name: row.name, file: out }));
};

const importClass: Action = async (database, options, file) => {
  if (file === '') throw refusal('class.needsFile');
  const records = await readClassFile(file, options.encoding);
  // A class can be moved in before the server has ever been started.
  const isFirst = (await allClasses(database.query)).length === 0;
  if (isFirst) await addClass(database.query, options.class?.trim() || t('cli:class.firstName'));
  const { id, name } = await classNamed(database, options.class);
  const party = { role: 'teacher' } as const;
  const entries = [...records(await profileEntries(database.query, id))].filter(([key]) => mayWrite(party, key));
  // In parts, so that a running server is never kept waiting for long.
  for (const some of inBatches(entries, 1000)) {
    const { replies } = await write(database, [{ classId: id, party, entries: some }]);
    for (const [key] of replies.flatMap(({ refused }) => refused)) console.error(t('cli:class.leftOut', { key }));
  }
  const count = membersIn(await profileEntries(database.query, id)).filter(isPlaying).length;
  console.log(t('cli:class.imported', { file, name, count }));
};

const ACTIONS = new Map<string, [Action, files: number, valued: string[]]>([
  ['add', [add, 1, ['url']]],
  ['list', [list, 0, []]],
  ['links', [links, 1, ['url']]],
  ['import', [importClass, 1, ['class', 'encoding']]],
  ['export', [exportClass, 0, ['class', 'out']]],
]);

export async function classCommand([name = '', ...args]: readonly string[]): Promise<void> {
  const [action, files, valued] = ACTIONS.get(name) ?? [];
  if (!action) throw refusal('class.needsAction');
  const given = readArguments(args, { files, valued: [...PLACE_OPTIONS, ...(valued ?? [])], flags: ['json'] });
  const database = await openPlace(placeOf(given.options));
  try {
    await action(database, given.options, given.files[0] ?? '');
  } finally {
    await database.close();
  }
}
