import { effect, untracked } from '@preact/signals';
import * as v from 'valibot';
import { DEVICE } from '../../progress/records/texts';
import { isOneProblem } from '../../room/room-plan';
import { randomId } from '../../storage/random-id';
import type { Classroom } from '../../sync/classroom';
import { linkTo, siteFor } from '../../sync/links';
import { openTableHost, type TableMemory } from '../../sync/table-host';
import type { SharedTable } from '../../ui/child/classroom/invitation';
import type { Services } from '../../ui/kit/services';
import type { RunningSession } from '../play/controller';
import { askEveryone } from './everyone';
import { shareSeats } from './sharing';

/** The tables of the latest matches, so that one that is reloaded has the same address and the same seats. */
const REMEMBERED = `${DEVICE}::tables`;
const MOST_REMEMBERED = 10;
const remembered = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.array(
      v.object({ match: v.string(), name: v.string(), holders: v.array(v.nullable(v.string())), serial: v.number() }),
    ),
  ),
  [],
);

/** This device's one table, which lasts from the gathering through any number of sessions. */
export function openHosting(services: Services, { link, isPaused }: Classroom) {
  const { storage } = services;
  let table: SharedTable | null = null;
  let latest: RunningSession | null = null;
  const memories = () => v.parse(remembered, storage.get(REMEMBERED));

  function open(name: string, memory: TableMemory): SharedTable {
    const address = () => link.device.peek() && `${link.device.peek()?.id ?? ''}.${name}`;
    async function invite(): Promise<string> {
      const { key, address: site } = await link.ask('invite', { table: address() ?? '' });
      return linkTo(siteFor(location.href, site), key);
    }
    return (table = { ...openTableHost(link, address, memory), name, invite });
  }

  /** Its match can still be continued on tablets, at a new table whose seats are free. */
  function close(): void {
    if (!table) return;
    const { name } = table;
    table.close();
    table = null;
    latest = null;
    const freed = memories().map((one) => (one.name === name ? { ...one, name: randomId(8), holders: [] } : one));
    storage.set(REMEMBERED, JSON.stringify(freed));
  }

  function remember(match: string, { name, memory }: SharedTable): void {
    const others = memories().filter((one) => one.match !== match && one.name !== name);
    storage.set(REMEMBERED, JSON.stringify([{ match, name, ...memory() }, ...others].slice(0, MOST_REMEMBERED)));
  }

  function openAnew(): SharedTable {
    close();
    return open(randomId(8), { holders: [], serial: 0 });
  }

  return {
    close,
    openAnew,

    /** Everyone has answered one problem, and stays seated for the next. */
    isBetweenProblems(): boolean {
      const session = latest?.state();
      return session?.isFinished === true && isOneProblem(session.plan);
    },

    /** Does nothing for a session that is played on one screen. Returns what ends the sharing. */
    share(controller: RunningSession): (() => void) | undefined {
      const memory = memories().find(({ match }) => match === controller.id());
      const { room } = controller.state().plan;
      const isForAll = room?.isForAll;
      if (room && !isForAll) close();
      const shared = table ?? (memory ? open(memory.name, memory) : isForAll && openAnew());
      if (!shared) return undefined;
      latest = controller;
      const sharing = isForAll ? askEveryone(services, controller, shared) : shareSeats(controller, shared);
      shared.begin(sharing.occasion);
      const stops = [
        shared.holders.subscribe(() => controller.share(sharing.tablets)),
        controller.view.subscribe(() => {
          sharing.beforePublishing?.();
          shared.publish();
        }),
        shared.serial.subscribe(() => remember(controller.id(), shared)),
        // The teacher's own device is not covered when she pauses the tablets, but its match must wait for them.
        effect(() => {
          if (!isPaused.value || link.membership().role !== 'teacher') return;
          controller.isPaused.value = true;
          return () => untracked(() => (controller.isPaused.value = false));
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
