import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../sync/limits';
import { REQUESTS, type Answer, type RequestName } from '../sync/protocol';
import { parsed } from './admission';
import { deskRequests } from './desk-requests';
import { refusalOf, Refused } from './faults';
import { recordRequests } from './record-requests';
import type { Connection, Handlers, Hub } from './rooms';
import { tableRequests } from './table-requests';

/** Returns what spends some of a key's allowance, and throws once that is used up. */
export function allowance(points: number, seconds: number) {
  const limiter = new RateLimiterMemory({ points, duration: seconds });
  return (key: string, cost = 1) =>
    limiter.consume(key, cost).catch(() => {
      throw new Refused('too-fast');
    });
}

const isRequest = (name: unknown): name is RequestName => Object.keys(REQUESTS).includes(name as string);

/** The characters in a body whose shape has been checked. */
const sizeOf = (value: unknown): number =>
  typeof value === 'string'
    ? value.length
    : Object.values(value ?? {}).reduce((total: number, part) => total + sizeOf(part), 0);

/** Returns the one door for every request: its rate, its sender's role and its shape are checked, in that order. */
export function openRequests(hub: Hub) {
  const handlers: Handlers = { ...recordRequests(hub), ...deskRequests(hub), ...tableRequests(hub) };
  const spend = allowance(LIMITS.requestsFromDevice, 10);

  return async (sender: Connection, name: unknown, input: unknown): Promise<Answer<unknown>> => {
    const { id, role } = sender.device;
    try {
      await spend(id);
      if (!isRequest(name)) throw new Refused('unknown');
      const { roles, schema } = REQUESTS[name];
      if (!roles.some((allowed) => allowed === role)) throw new Refused('forbidden');
      const body = parsed<unknown>(schema, input);
      const bulk = Math.floor(sizeOf(body) / LIMITS.charactersInRequest);
      if (bulk > 0) await spend(id, bulk);
      return { ok: await handlers[name](sender, body as never) };
    } catch (error) {
      return refusalOf(error);
    }
  };
}
