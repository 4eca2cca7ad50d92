import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { contentPolicy } from '../src/packaging/policy.ts';
import { TROUBLE } from './words.ts';

const RULES = contentPolicy("'self'");
const POLICY = `<meta http-equiv="Content-Security-Policy" content="${RULES}" />`;
const PWA = '<link rel="manifest" href="./en.webmanifest" /><link rel="apple-touch-icon" href="./icons/192.png" />';

const preloadOf = (html: string): string =>
  [...html.matchAll(/(?:type="module" crossorigin src|rel="modulepreload" crossorigin href)="(.+?)"/g)]
    .map(([, url = '']) => `<link rel="modulepreload" crossorigin href="${url}" />\n    `)
    .join('');

/** Completes index.html. The development server writes inline styles, so only the built page has the policy. */
export const page = (): Plugin => ({
  name: 'page',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { server }) =>
      html
        // A browser looks no further than the policy until boot.js has run, so the app is asked for before both.
        .replace('<title>', (title) => (server ? title : preloadOf(html) + title))
        .replace('<!-- trouble -->', TROUBLE)
        // boot.js comes first, so that it can step in where the policy is misread.
        .replace(/<script src="\.\/boot\.js".*/, (boot) => (server ? boot : `${boot}\n    ${POLICY}\n    ${PWA}`))
        // Without CORS the stylesheet also loads in a sandboxed frame, where it must hide the trouble message.
        .replace('rel="stylesheet" crossorigin', 'rel="stylesheet"'),
  },
});

/** boot.js says what this twin of index.html is for. */
export function writeSandboxedPage(site: string): void {
  const html = readFileSync(join(site, 'index.html'), 'utf8');
  const twin = html.replace(POLICY, '').replace('src="./boot.js"', (src) => `${src} data-policy="${RULES}"`);
  writeFileSync(join(site, 'sandboxed.html'), twin);
}
