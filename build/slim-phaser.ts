import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SOURCES = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
const ENTRY = fileURLToPath(new URL('phaser-entry.js', import.meta.url));

/** Phaser's feature flags, written as its own webpack configuration writes them. */
const transform = {
  define: {
    'typeof CANVAS_RENDERER': 'true',
    'typeof WEBGL_RENDERER': 'true',
    'typeof WEBGL_DEBUG': 'false',
    'typeof FEATURE_SOUND': 'false',
    'typeof PLUGIN_CAMERA3D': 'false',
    'typeof PLUGIN_FBINSTANT': 'false',
  },
};

/** Builds Phaser from its own sources, with the systems that phaser-entry.js names. */
export const slimPhaser = (): Plugin => ({
  name: 'slim-phaser',
  config: () => ({
    resolve: {
      alias: [
        { find: /^phaser$/, replacement: ENTRY },
        { find: 'phaser-src', replacement: SOURCES },
      ],
    },
    build: { rolldownOptions: { transform } },
    optimizeDeps: { include: ['phaser'], rolldownOptions: { transform } },
  }),
});
