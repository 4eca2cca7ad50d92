import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { t } from '../i18n/index';
import { readArguments } from './options';
import { codeOf, refusal } from './usage-error';

const USUAL_PORT = 4180;
const PORTS_TO_TRY = 20;
const EVERYWHERE = '0.0.0.0';

export const USUAL_ADDRESS = `http://127.0.0.1:${USUAL_PORT}/`;
const CLASS_OPTIONS = ['data', 'database', 'url'];

export async function serve(args: readonly string[], site: string): Promise<void> {
  const { options } = readArguments(args, { valued: ['port', 'host', ...CLASS_OPTIONS], flags: ['class', 'json'] });
  const stray = options.class === undefined && [...CLASS_OPTIONS, 'json'].find((name) => name in options);
  if (stray) throw refusal('class.needsFlag', { option: stray });
  const host = options.host === '' ? EVERYWHERE : (options.host ?? '127.0.0.1');
  const ports = portsFor(options.port);
  // The other commands start sooner without these.
  const server = await (await import('./site-server')).siteServer(site);
  const announceClass =
    options.class === undefined ? null : await (await import('./serve-class')).serveClass(server, options);
  const port = await listen(server, host, ports).catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  const address = (name: string) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  const isEverywhere = host === EVERYWHERE || host === '::';
  const local = address(isEverywhere ? '127.0.0.1' : host);
  const network = isEverywhere ? networkAddresses().map(address) : [];
  const say = (key: string, values = {}) => options.json === undefined && console.log(t(`cli:serve.${key}`, values));

  if (options.port === undefined && port !== USUAL_PORT) say('moved', { port: USUAL_PORT });
  say('running', { address: local });
  for (const one of network) say('network', { address: one });
  await announceClass?.(local, network[0]);
  say('stop');
}

/** A port that was asked for is never swapped for another. */
function portsFor(option: string | undefined): readonly number[] {
  if (option === undefined) return Array.from({ length: PORTS_TO_TRY }, (_, index) => USUAL_PORT + index);
  if (!/^\d{1,5}$/.test(option) || Number(option) > 65535) throw refusal('serve.badPort', { port: option });
  return [Number(option)];
}

async function listen(server: FastifyInstance, host: string, ports: readonly number[]): Promise<number> {
  for (const port of ports) {
    try {
      await server.listen({ port, host });
      return (server.server.address() as AddressInfo).port;
    } catch (error) {
      if (codeOf(error) !== 'EADDRINUSE') throw refusal('serve.cannotListen', { host, port, code: codeOf(error) });
    }
  }
  throw refusal('serve.busy', { port: ports[0] ?? USUAL_PORT });
}

/** A room's Wi-Fi is far more often 192.168.x.x than a VPN or a container's bridge is, so those come first. */
const networkAddresses = () =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
