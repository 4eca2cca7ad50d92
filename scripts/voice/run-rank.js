// The app's words are loaded by `import.meta.glob`, which only Vite can run.
import { runnerImport } from 'vite';

await runnerImport('./scripts/voice/rank.ts');
