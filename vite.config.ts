import { copyFileSync } from 'node:fs';
import { defineConfig, type BuildEnvironmentOptions, type Plugin, type ViteBuilder } from 'vite';
import { writeEmbedTypes } from './build/embed-types.ts';
import { lessonFiles } from './build/lesson-files.ts';
import { LIBRARY_NOTICES, writeNotices } from './build/notices.ts';
import { PACKAGED, withoutLinkBases, withoutUnusedWords } from './build/packaged.ts';
import { page, writeSandboxedPage } from './build/page.ts';
import { writeKit } from './build/portable.ts';
import { writePwa } from './build/pwa.ts';
import { slimPhaser } from './build/slim-phaser.ts';
import { voiceClips } from './build/voice-clips.ts';
import manifest from './package.json' with { type: 'json' };

const SITE = 'dist/site';
const EMBED = 'dist/embed';
const target = manifest.browserslist.map((oldest) => oldest.replace(' >= ', '').toLowerCase());

/** The site: modules that load as they are needed, and pictures as files, so that the first screen stays light. */
const client: BuildEnvironmentOptions = {
  target,
  outDir: SITE,
  assetsInlineLimit: 0,
  // Phaser is one chunk of about 780 KB.
  chunkSizeWarningLimit: 850,
  license: { fileName: LIBRARY_NOTICES },
  rolldownOptions: {
    output: {
      // What every board needs comes as a few files: as many small ones it costs more in headers, and compresses worse.
      codeSplitting: {
        groups: [
          { name: 'start', tags: ['$initial'], priority: 1 },
          {
            name: 'session',
            test: /[\\/]src[\\/](session[\\/](advance|view-for|saved-session|own-tablets)|core[\\/]geometry|art[\\/]hats)\.ts$/,
          },
          { name: 'board', test: /[\\/]src[\\/]render[\\/](board|board-scene|portrait|pair-up)\.ts$/ },
          { name: 'speech', test: /[\\/]src[\\/]audio[\\/](speech|effects)\.ts$/ },
        ],
      },
    },
  },
};

/** The same app as one classic script, for sandboxed frames and `file://`. */
const portable: BuildEnvironmentOptions = {
  target,
  outDir: `${SITE}/portable`,
  copyPublicDir: false,
  assetsInlineLimit: () => true,
  cssCodeSplit: false,
  modulePreload: false,
  chunkSizeWarningLimit: Infinity,
  rolldownOptions: {
    input: 'build/portable-entry.js',
    // Only Vite's preloader of chunks reads it, and this build has none.
    transform: { define: { 'import.meta': '{}' } },
    output: { format: 'iife', entryFileNames: 'app.js', assetFileNames: 'app[extname]' },
  },
};

const worker: BuildEnvironmentOptions = {
  target,
  outDir: SITE,
  emptyOutDir: false,
  copyPublicDir: false,
  license: { fileName: `worker-${LIBRARY_NOTICES}` },
  rolldownOptions: { input: 'build/service-worker.js', output: { format: 'iife', entryFileNames: 'sw.js' } },
};

/** The command holds all that it needs but SQLite, which comes ready-built for each system as the one dependency. */
const cli: BuildEnvironmentOptions = {
  target: 'node20',
  outDir: 'dist/cli',
  license: { fileName: 'NOTICES.md' },
  copyPublicDir: false,
  rolldownOptions: {
    input: 'src/cli/main.ts',
    output: { banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : '') },
  },
};

const embed: BuildEnvironmentOptions = {
  target,
  outDir: EMBED,
  copyPublicDir: false,
  minify: false,
  lib: { entry: 'src/embed/index.ts', formats: ['es'], fileName: 'index' },
};

const forSite = (plugin: Plugin): Plugin => ({ ...plugin, applyToEnvironment: ({ name }) => name === 'client' });

async function buildApp(builder: ViteBuilder): Promise<void> {
  // In turn, since the site's build empties the folder that the next two are written to.
  for (const environment of Object.values(builder.environments)) await builder.build(environment);
  await writeEmbedTypes(EMBED);
  copyFileSync(`${EMBED}/index.js`, `${SITE}/example/embed.js`);
  writeSandboxedPage(SITE);
  writeNotices(SITE);
  writeKit(SITE);
  writePwa(SITE);
}

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [slimPhaser(), lessonFiles(), forSite(voiceClips()), page(), withoutUnusedWords(), withoutLinkBases()],
  define: { 'import.meta.env.PACKAGED': 'false', 'import.meta.env.CLASS_SERVER': 'true' },
  // Each language's own name is imported at once, from a folder whose other files load as they are needed.
  build: {
    reportCompressedSize: false,
    rolldownOptions: { checks: { ineffectiveDynamicImport: false, pluginTimings: false } },
  },
  ...(command === 'build' && {
    builder: { buildApp },
    environments: {
      client: { build: client },
      portable: { consumer: 'client', define: { 'import.meta.env.CLASS_SERVER': 'false' }, build: portable },
      packaged: {
        consumer: 'client',
        define: { 'import.meta.env.PACKAGED': 'true', 'import.meta.env.CLASS_SERVER': 'false' },
        build: { ...portable, outDir: PACKAGED },
      },
      worker: { consumer: 'client', build: worker },
      cli: { consumer: 'server', resolve: { noExternal: true, external: ['libsql'] }, build: cli },
      embed: { consumer: 'client', build: embed },
    },
  }),
}));
