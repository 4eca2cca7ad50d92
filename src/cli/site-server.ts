import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TEXT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};
const BINARY_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.mp3': 'audio/mpeg',
  '.woff2': 'font/woff2',
};

/** Null for anything but a file inside `root`, wherever dots, escapes or links in the path lead. */
async function locate(root: string, pathname: string): Promise<string | null> {
  try {
    const wanted = decodeURIComponent(pathname.endsWith('/') ? `${pathname}index.html` : pathname);
    const file = await realpath(join(root, wanted));
    return file.startsWith((await realpath(root)) + sep) && (await stat(file)).isFile() ? file : null;
  } catch {
    return null;
  }
}

export function siteServer(root: string): Server {
  // A class asks for the same files at once, so each is compressed only once.
  const compressed = new Map<string, { readonly tag: string; readonly body: Promise<Buffer> }>();

  function gzipped(file: string, tag: string): Promise<Buffer> {
    const known = compressed.get(file);
    if (known?.tag === tag) return known.body;
    const body = readFile(file).then((bytes) => promisify(gzip)(bytes));
    compressed.set(file, { tag, body });
    return body;
  }

  async function answer({ method, url = '/', headers }: IncomingMessage, response: ServerResponse) {
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const pathname = url.replace(/\?.*/, '');
    const file = await locate(root, pathname);
    if (!file) return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('404');

    const { size, mtimeMs } = await stat(file);
    const tag = `W/"${size}-${mtimeMs}"`;
    const textType = TEXT_TYPES[extname(file)];
    const common = {
      ETag: tag,
      Vary: 'Accept-Encoding',
      // The build names these files by their contents.
      'Cache-Control': pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      // A sandboxed frame has no origin of its own, so even its own files are foreign to it.
      'Access-Control-Allow-Origin': '*',
      'X-Content-Type-Options': 'nosniff',
    };
    if (headers['if-none-match'] === tag) return response.writeHead(304, common).end();

    const compress =
      textType !== undefined && /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(headers['accept-encoding'] ?? '');
    const body = await (compress ? gzipped(file, tag) : readFile(file));
    const type = textType ? `${textType}; charset=utf-8` : (BINARY_TYPES[extname(file)] ?? 'application/octet-stream');
    const encoding = compress && { 'Content-Encoding': 'gzip' };
    return response
      .writeHead(200, { ...common, ...encoding, 'Content-Type': type, 'Content-Length': body.length })
      .end(body);
  }

  return createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(500).end());
  });
}
