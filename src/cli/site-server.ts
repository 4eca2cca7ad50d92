import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import compress from '@fastify/compress';
import staticFiles from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';

export async function siteServer(site: string): Promise<FastifyInstance> {
  const root = realpathSync(site);
  const server = fastify();
  // Brotli would hold megabytes for each slow reader.
  await server.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await server.register(staticFiles, {
    root,
    redirect: true,
    cacheControl: false,
    allowedPath: (path) => !leavesByLink(root, join(root, path)),
    setHeaders: (reply, file) =>
      void reply.headers({
        // The build names these files by their contents.
        'Cache-Control': file.startsWith(join(root, 'assets', sep)) ? 'max-age=31536000, immutable' : 'no-cache',
        // A sandboxed frame has no origin of its own, so even its own files are foreign to it.
        'Access-Control-Allow-Origin': '*',
        'X-Content-Type-Options': 'nosniff',
      }),
  });
  return server;
}

const leavesByLink = (root: string, file: string) =>
  existsSync(file) && !(realpathSync(file) + sep).startsWith(root + sep);
