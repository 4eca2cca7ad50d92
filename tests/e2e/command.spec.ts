import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect } from '@playwright/test';
import { languageCodes } from '../../scripts/voice/locales';
import { command, COMMAND, serving, test } from './support/hosts';

/** Sends the path exactly as written: `fetch` would tidy it first. */
async function ask(address, path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: new URL(address).port, path, headers }), 'response');
  return response.resume();
}

function fileWith(name, content) {
  const file = test.info().outputPath(name);
  writeFileSync(file, content);
  return file;
}

test('serve compresses text, names types, and lets a sandboxed frame read its files', async ({ baseURL }) => {
  const page = await ask(baseURL, '/?lang=ru', { 'Accept-Encoding': 'gzip' });
  expect(page.headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'content-encoding': 'gzip',
    'access-control-allow-origin': '*',
  });
  expect((await ask(baseURL, '/')).headers['content-encoding']).toBeUndefined();
  expect((await ask(baseURL, '/icons/192.png')).headers['content-type']).toBe('image/png');
  expect((await ask(baseURL, '/', { 'If-None-Match': page.headers.etag })).statusCode).toBe(304);
});

test('serve gives the range that is asked for, uncompressed', async ({ request }) => {
  const part = await request.get('NOTICES.txt', { headers: { Range: 'bytes=10-2009', 'Accept-Encoding': 'gzip' } });
  expect([part.status(), part.headers()['content-encoding']]).toEqual([206, undefined]);
  expect(await part.body()).toEqual(readFileSync('dist/site/NOTICES.txt').subarray(10, 2010));
});

test('serve is the default, listens on loopback, and never serves a file outside the site', async () => {
  const copy = test.info().outputPath('dist');
  cpSync('dist/cli', `${copy}/cli`, { recursive: true });
  for (const folder of ['site', 'site-private']) mkdirSync(`${copy}/${folder}`);
  for (const file of ['site/index.html', 'site-private/marks.txt']) writeFileSync(`${copy}/${file}`, 'text');
  writeFileSync(`${copy}/package.json`, '{ "type": "module" }');
  symlinkSync(`${copy}/site-private`, `${copy}/site/link`, 'junction');

  await serving(`${copy}/cli/main.js`, ['--port', '0'], async (address) => {
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const ways = ['/../', '/%2e%2e/', '/..%2f', '/..%5c', '/a/../../', `/${copy}/`].map(
      (up) => `${up}site-private/marks.txt`,
    );
    for (const path of [...ways, '/link/marks.txt', '/%00', '/%zz', '/missing.js'])
      expect([400, 403, 404], path).toContain((await ask(address, encodeURI(path).replace(/%25/g, '%'))).statusCode);
    expect((await ask(address, '/')).statusCode).toBe(200);
  });
});

test('a busy port that was asked for is explained', async ({ hostSite }) => {
  const { port } = await hostSite();
  const { status, stderr } = command(['serve', '--port', String(port)]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is already in use`)]);
});

test('with no port asked for, a second server takes the next free one', async () => {
  await serving(COMMAND, [], (first) =>
    serving(COMMAND, [], async (second) => {
      expect(second).not.toBe(first);
      expect((await ask(second, '/')).statusCode).toBe(200);
    }),
  );
});

test('a bad argument is named, with no stack and no file written', () => {
  const out = test.info().outputPath('out.zip');
  const pack = (...more) => ['pack', '--lesson', 'race-count-on', '--format', 'html', '--out', out, ...more];
  const broken = fileWith('broken.json', '{ "id": "a", "game": "chess" }');
  for (const [args, words] of [
    [['pack', '--lesson', '--format', 'html', '--out', out], 'needs --lesson'],
    [['pack', '--lesson', 'all', '--format', 'html'], 'needs --out'],
    [pack('--format', 'zip'), 'Allowed: html, scorm12, scorm2004'],
    [pack('--lang', 'xx'), `Allowed: ${languageCodes().join(', ')}`],
    [pack('--lesson', 'nothing'), 'potion-strengths'],
    [pack('--lesson', broken), 'chess'],
    [pack('--lesson', broken, '--out', broken), 'would overwrite'],
    [pack('--out', test.info().outputDir), 'Cannot write'],
    [pack('--colour'), 'no option --colour'],
    [['serve', '--port', 'eighty'], 'whole number'],
    [['check'], 'Name a lesson file'],
    [['check', 'nowhere.csv'], 'no file nowhere.csv'],
    [['check', broken, '--encoding', 'morse'], 'windows-1251'],
    [['play'], 'serve, class, check, pack and report'],
  ]) {
    const { status, stderr } = command(args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
  expect(existsSync(out)).toBe(false);
});

test('the command speaks the language of its terminal', () => {
  expect(command(['--help']).stdout).toContain('Serves the site');
  expect(command(['--help'], 'ru_RU.UTF-8').stdout).toContain('Запускает сайт');
});

test('check accepts a lesson whatever its name or encoding', () => {
  const text = readFileSync('lessons/race-count-on.json', 'utf8');
  for (const file of ['lessons/race-count-on.json', fileWith('lesson.txt', Buffer.from(`\uFEFF${text}`, 'utf16le'))])
    expect(command(['check', file])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('valid lesson: race-count-on'),
    });
});

test('check prints the children of a class list, one a line', () => {
  const file = fileWith('class.csv', 'First name,Last name,Groups\nAnn,Lee,1A\nBob,Ray,1B\n');
  expect(command(['check', file])).toMatchObject({ status: 0, stdout: 'Ann Lee\nBob Ray\n' });
  expect(command(['check', file, '--groups']).stdout).toBe('Ann Lee\t1A\nBob Ray\t1B\n');
  const dos = fileWith('dos.txt', Buffer.from([0x80, 0xad, 0xad, 0xa0]));
  expect(command(['check', dos])).toMatchObject({ status: 1, stderr: expect.stringContaining('encoding') });
  expect(command(['check', dos, '--encoding', 'cp866']).stdout).toBe('Анна\n');
  expect(command(['check', fileWith('empty.csv', '')])).toMatchObject({ status: 1, stdout: '' });
});
