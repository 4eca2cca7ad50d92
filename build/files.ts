import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file under `folder`, as a relative URL path. */
export const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.split(sep).join('/'))
    .sort();
