import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from './files.ts';
import { WORDS } from './words.ts';

/** Neither is needed to play, and the first is larger than all the rest. */
const NOT_STORED = /^(portable|example)\//;

/** Writes a web manifest for each language, and the service worker with the list of what it stores. */
export function writePwa(site: string): void {
  copyFileSync('assets/logo.svg', join(site, 'icons/logo.svg'));
  for (const { code, product } of WORDS)
    writeFileSync(join(site, `${code}.webmanifest`), JSON.stringify(webManifest(code, product)));

  const hashOf = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);
  const files = filesUnder(site).filter((path) => !NOT_STORED.test(path));
  const worker = readFileSync('build/service-worker.js', 'utf8');
  const version = hashOf(worker + files.map((path) => path + hashOf(readFileSync(join(site, path)))).join());
  writeFileSync(join(site, 'sw.js'), `self.SITE = ${JSON.stringify({ version, files })};\n${worker}`);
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
