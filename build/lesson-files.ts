import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const FOLDER = resolve('lessons');
const PREFIX = 'virtual:lessons';
/** What the home screen needs of a lesson, to draw the map and to choose the next. */
const IN_THE_INDEX = ['id', 'game', 'unit', 'level', 'order', 'title', 'sticker', 'skills', 'language', 'activity'];

type File = Record<string, unknown>;

const groupOf = ({ unit }: File) => (typeof unit === 'string' ? unit : 'other');

function source(name: string, files: readonly File[]): string {
  const groups = [...new Set(files.map(groupOf))];
  if (name === 'all') {
    const imports = groups.map((group, place) => `import g${place} from '${PREFIX}/unit-${group}';`);
    return `${imports.join('')} export default [${groups.map((_, place) => `...g${place}`).join()}];`;
  }
  if (name === 'index') {
    const index = files.map((file) => Object.fromEntries(IN_THE_INDEX.map((field) => [field, file[field]])));
    const loaders = groups.map((group) => `'${group}': () => import('${PREFIX}/unit-${group}')`);
    return `export const INDEX = ${JSON.stringify(index)}; export const UNIT_FILES = { ${loaders.join()} };`;
  }
  return `export default ${JSON.stringify(files.filter((file) => `unit-${groupOf(file)}` === name))};`;
}

/** Serves `lessons/` as a small index and a module for each unit: one file each would cost the desk 72 requests. */
export const lessonFiles = (): Plugin => ({
  name: 'lesson-files',
  resolveId: (id) => (id.startsWith(`${PREFIX}/`) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${PREFIX}/`)) return null;
    const paths = readdirSync(FOLDER).flatMap((name) => (name.endsWith('.json') ? resolve(FOLDER, name) : []));
    paths.forEach((path) => this.addWatchFile(path));
    const files = paths.map((path) => JSON.parse(readFileSync(path, 'utf8')) as File);
    return source(id.slice(PREFIX.length + 2), files);
  },
});
