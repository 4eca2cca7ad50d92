import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from './files.ts';

/** Where Vite lists the licences of the libraries that it has bundled. */
export const LIBRARY_NOTICES = 'libraries.md';

/** One file that travels with the site and with every package. */
export function writeNotices(site: string): void {
  const ofAssets = filesUnder('assets').filter((path) => /licen[cs]e|notice/i.test(path));
  const ofLibraries = filesUnder(site)
    .filter((path) => path.endsWith(LIBRARY_NOTICES))
    .map((path) => join(site, path));
  const files = ['LICENSE', ...ofAssets.map((path) => join('assets', path)), ...ofLibraries];
  const texts = files.map((file) => readFileSync(file, 'utf8').trim());
  writeFileSync(join(site, 'NOTICES.txt'), `${texts.join(`\n\n${'='.repeat(80)}\n\n`)}\n`);
  for (const file of ofLibraries) rmSync(file);
}
