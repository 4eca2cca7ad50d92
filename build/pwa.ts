import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from './files.ts';
import { WORDS } from './words.ts';

/** None is needed to play, and the first is larger than all the rest. */
const NOT_STORED = /^(portable\/|example\/|sw\.js$)/;

/** Writes a web manifest for each language, and gives the built service worker the list of what it stores. */
export function writePwa(site: string): void {
  copyFileSync('assets/logo.svg', join(site, 'icons/logo.svg'));
  for (const { code, product } of WORDS)
    writeFileSync(join(site, `${code}.webmanifest`), JSON.stringify(webManifest(code, product)));

  const hashOf = (path: string) =>
    createHash('sha256')
      .update(readFileSync(join(site, path)))
      .digest('hex')
      .slice(0, 12);
  const files = filesUnder(site)
    .filter((url) => !NOT_STORED.test(url))
    // The build names the files in assets/ by their contents, so those may come from the browser's own cache.
    .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hashOf(url) }));
  const worker = join(site, 'sw.js');
  writeFileSync(worker, `self.SITE_FILES = ${JSON.stringify(files)};\n${readFileSync(worker, 'utf8')}`);
}

const webManifest = (lang: string, name: string) => ({
  name,
  lang,
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#fff8e8',
  theme_color: '#6b3fa0',
  icons: [
    { src: 'icons/logo.svg', sizes: 'any', type: 'image/svg+xml' },
    ...[192, 512].map((size) => ({
      src: `icons/${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  ],
});
