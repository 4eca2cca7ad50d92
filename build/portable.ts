import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { voiceIndex } from '../scripts/voice/wanted.ts';
import { KIT_PATH, kitScript } from '../src/packaging/kit.ts';
import { filesUnder } from './files.ts';
import { PACKAGED } from './packaged.ts';
import { TROUBLE, WORDS } from './words.ts';

/** Gathers the build for packages and the site's voice into the kit from which packages are made. */
export function writeKit(site: string): void {
  const text = (path: string) => readFileSync(join(site, path), 'utf8');
  const typeOf = (path: string) => (path.endsWith('.svg') ? 'image/svg+xml' : 'audio/mpeg');
  const dataUrl = (path: string) => `data:${typeOf(path)};base64,${readFileSync(join(site, path), 'base64')}`;
  const clips = filesUnder(site).filter((path) => /^(voice\/.+\.mp3|story\/.+\.svg)$/.test(path));
  const parts = {
    'boot.js': text('boot.js'),
    'app.js': readFileSync(join(PACKAGED, 'app.js'), 'utf8'),
    'app.css': readFileSync(join(PACKAGED, 'app.css'), 'utf8'),
    'trouble.html': TROUBLE,
    'NOTICES.txt': text('NOTICES.txt'),
    'voice.json': JSON.stringify(Object.fromEntries(WORDS.map(({ code }) => [code, voiceIndex(code)]))),
  };
  const kit = { parts, clips: Object.fromEntries(clips.map((path) => [path, dataUrl(path)])) };
  writeFileSync(join(site, KIT_PATH), kitScript(kit));
  rmSync(PACKAGED, { recursive: true });
}
