import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const filesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Each file's source by its path in the site. A school's recording in `own/` takes the place of the clip of its name. */
export function voiceFiles(root: string): Map<string, string> {
  const voices = join(root, 'assets/voice');
  const files = new Map<string, string>();
  for (const code of filesIn(voices).filter((name) => !name.includes('.'))) {
    for (const folder of [join(voices, code), join(voices, code, 'own')]) {
      for (const name of filesIn(folder).filter((file) => /\.(mp3|txt)$/.test(file))) {
        files.set(`voice/${code}/${name}`, join(folder, name));
      }
    }
  }
  return files;
}

/** Serves the clips from `voice/<language>/` under their own names, unhashed, so that a school can replace them. */
export function voiceClips(): Plugin {
  let root = '';
  return {
    name: 'voice-clips',
    configResolved(config) {
      root = config.root;
    },
    configureServer(server) {
      server.middlewares.use('/voice', (request, response, next) => {
        const source = voiceFiles(root).get(`voice${request.url}`);
        if (!source) return next();
        response.setHeader('Content-Type', source.endsWith('.mp3') ? 'audio/mpeg' : 'text/plain; charset=utf-8');
        response.end(readFileSync(source));
      });
    },
    generateBundle() {
      for (const [fileName, source] of voiceFiles(root)) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(source) });
      }
    },
  };
}
