import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { ACTIVITY_IDS } from '../../activities/menu';
import type { Connection } from '../../sync/connection';
import { watchTables, type OpenTable } from '../../sync/table-list';
import type { ToTable } from '../../sync/table-messages';
import { ChairPicker } from '../../ui/child/classroom/chair-picker';
import { SeatScreenView } from '../../ui/child/classroom/seat-screen';
import { hasRoom, TableBar } from '../../ui/child/classroom/table-bar';
import { ServicesContext, type Services } from '../../ui/kit/services';
import { loadPlay } from '../lazy';
import type { Navigation } from '../navigation';
import type { Route } from '../router';
import { openSeatController } from './seat-controller';

/** Where the room's tables are on offer. */
const FREE: readonly Route['screen'][] = ['home', 'who', 'goodbye'];
/** Where a seat that is hers does not call her back. */
const BUSY: readonly Route['screen'][] = ['play', 'gate', 'adult', 'gathering'];

/**
 * Offers the open tables, and shows a seat for as long as some table's card says that this device holds it. So the device
 * itself need remember nothing: after a sleep or a reload it hears the card, and is back. Returns what opens a table's pictures.
 */
export function attendTables(
  services: Services,
  line: Connection,
  ownId: () => string | undefined,
  navigation: Navigation,
  isGuest = false,
) {
  const { tables } = watchTables(line);
  const say = (table: string, message: ToTable) => line.tell('to-table', { table, text: JSON.stringify(message) });
  const holdsSeat = ({ card }: OpenTable) => card.chairs.some(({ holder }) => holder !== null && holder === ownId());
  /** The tables that she has got up from, in case one has not heard. */
  const left = new Set<string>();
  line.on('table', (address) => left.has(address) && say(address, { type: 'leave' }));

  function choose(address: string): void {
    const sit = (wish: ToTable) => {
      left.delete(address);
      say(address, wish);
    };
    const View = () => (
      <ChairPicker
        table={tables.value.find((table) => table.address === address)}
        isGuest={isGuest}
        onSit={sit}
        onBack={navigation.home}
      />
    );
    navigation.show({ screen: 'class', name: 'setup', View });
  }

  function sitAt(address: string): () => void {
    const controller = openSeatController(services, line, address, isGuest, navigation.fail);
    function leave(): void {
      left.add(address);
      say(address, { type: 'leave' });
      navigation.home();
    }
    const table = () => tables.value.find((one) => one.address === address);
    const View = () => <SeatScreenView controller={controller} table={table()} ownId={ownId()} onLeave={leave} />;
    const stop = effect(() => {
      const [name, playing] = [controller.screenName.value, controller.playing.value];
      untracked(() => navigation.show({ screen: 'class', name, View, seatAt: address, playing }));
    });
    return () => {
      stop();
      controller.close();
    };
  }

  let seat: { readonly address: string; close(): void } | null = null;
  let isLoading = false;
  function follow(): void {
    const route = navigation.route.value;
    const hers = tables.value.find((table) => holdsSeat(table) && !left.has(table.address))?.address;
    const isShowing = route.screen === 'class' && route.seatAt !== undefined;
    if (seat && (!isShowing || seat.address !== hers)) {
      seat.close();
      seat = null;
      if (isShowing) navigation.home();
    }
    const isBusy =
      BUSY.includes(route.screen) || route.screen === 'trouble' || (route.screen === 'class' && route.isHosting);
    if (seat || !hers || isBusy || isLoading) return;
    isLoading = true;
    loadPlay(ACTIVITY_IDS)
      .then(() => (seat = { address: hers, close: sitAt(hers) }))
      .catch(navigation.fail)
      .finally(() => {
        isLoading = false;
        follow();
      });
  }
  effect(follow);

  /** The teacher's questions that this tablet has been called to. It is called once, and may then be taken elsewhere. */
  const called = new Set<string>();
  effect(() => {
    const table = tables.value.find(({ address, card }) => card.isForAll && !called.has(address));
    const { screen } = navigation.route.value;
    if (!table || services.classroom?.role !== 'tablet' || ['gate', 'adult', 'loading'].includes(screen)) return;
    called.add(table.address);
    if (!holdsSeat(table)) untracked(() => choose(table.address));
  });

  const bar = document.body.insertBefore(document.createElement('div'), document.getElementById('app'));
  effect(() => {
    const isOwn = ({ address }: OpenTable) => address.startsWith(`${ownId() ?? ''}.`);
    const offered = FREE.includes(navigation.route.value.screen)
      ? tables.value.filter((table) => !isOwn(table) && hasRoom(table, isGuest))
      : [];
    untracked(() =>
      render(
        offered.length > 0 && (
          <ServicesContext.Provider value={services}>
            <TableBar tables={offered} onChoose={choose} />
          </ServicesContext.Provider>
        ),
        bar,
      ),
    );
  });
  return choose;
}
