import type { Plugin } from 'vite';
import { contentPolicy } from '../src/platform/packaging/policy.ts';
import { TROUBLE } from './words.ts';

const POLICY = `<meta http-equiv="Content-Security-Policy" content="${contentPolicy("'self'")}" />`;
const PWA = '<link rel="manifest" href="./en.webmanifest" /><link rel="apple-touch-icon" href="./icons/192.png" />';

/** Completes index.html. The development server writes inline styles, so only the built page has the policy. */
export const page = (): Plugin => ({
  name: 'page',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { server }) =>
      html
        .replace('<!-- trouble -->', TROUBLE)
        .replace(/<meta charset.*/, (charset) => (server ? charset : `${charset}\n    ${POLICY}\n    ${PWA}`))
        // Without CORS the stylesheet also loads in a sandboxed frame, where it must hide the trouble message.
        .replace('rel="stylesheet" crossorigin', 'rel="stylesheet"'),
  },
});
