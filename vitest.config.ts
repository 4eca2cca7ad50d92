import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { lessonFiles } from './build/lesson-files.ts';

const files = readdirSync('tests/unit', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => `tests/unit/${path.replaceAll('\\', '/')}`);

/** A file that fakes a module, a global or the clock runs alone. The rest share their imports, which halves the time. */
const fakes = files.filter((path) => /\bvi\./.test(readFileSync(path, 'utf8')));

export default defineConfig({
  plugins: [lessonFiles()],
  test: {
    maxWorkers: '100%',
    setupFiles: 'tests/unit/support/setup.ts',
    // The timeout only catches a hang: no test measures speed.
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'shared', include: files, exclude: fakes, isolate: false } },
      { extends: true, test: { name: 'isolated', include: fakes } },
    ],
  },
});
