import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { t } from '../i18n/index';
import { readArguments } from './options';
import { codeOf, refusal } from './usage-error';

const USUAL_PORT = 4180;
const PORTS_TO_TRY = 20;
const EVERYWHERE = '0.0.0.0';

export async function serve(args: readonly string[], site: string): Promise<void> {
  const { options } = readArguments(args, { valued: ['port', 'host'] });
  const host = options.host === '' ? EVERYWHERE : (options.host ?? '127.0.0.1');
  // The other commands start sooner without it.
  const { siteServer } = await import('./site-server');
  const server = await siteServer(site);
  const port = await listen(server, host, portsFor(options.port));
  const address = (name: string) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;

  if (options.port === undefined && port !== USUAL_PORT) console.log(t('cli:serve.moved', { port: USUAL_PORT }));
  console.log(t('cli:serve.running', { address: address(host === EVERYWHERE ? '127.0.0.1' : host) }));
  if (host === EVERYWHERE)
    for (const name of networkAddresses()) console.log(t('cli:serve.network', { address: address(name) }));
  console.log(t('cli:serve.stop'));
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

const networkAddresses = () =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
