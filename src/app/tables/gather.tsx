import { batch, effect, signal, untracked } from '@preact/signals';
import type { SeatChoice } from '../../session/seating';
import { Gathering } from '../../ui/child/classroom/gathering';
import type { SharedTable } from '../../ui/child/classroom/invitation';
import { gameOfRequest, playersFor, suitedTo } from '../../ui/child/play-request';
import type { Services } from '../../ui/kit/services';
import { warmUp } from '../lazy';
import type { Navigation } from '../navigation';
import type { Route } from '../router';
import { chairOf } from './sharing';

const GUEST: SeatChoice = { kind: 'guest' };

/** The table waits for its children, each of whom sits down from a tablet or at the table itself. */
export function gather(
  services: Services,
  table: SharedTable,
  { request, choices: given, link }: Extract<Route, { screen: 'gathering' }>,
  navigation: Navigation,
): void {
  /** Null is an empty chair. */
  const chairs = signal<readonly (SeatChoice | null)[]>(
    given.map((choice) => (choice.kind === 'guest' ? null : choice)),
  );
  /** The chairs that tablets have filled. One that is left again is empty, since she may have tapped the wrong picture. */
  const filled = new Set<SeatChoice>();
  const choices = () => chairs.value.map((choice) => choice ?? GUEST);
  const players = () => playersFor(request, choices(), services);
  warmUp(request);

  table.begin({
    game: gameOfRequest(request),
    chairs: () =>
      players().map((player, place) => ({ ...chairOf(player), ...(!chairs.value[place] && { kind: 'empty' }) })),
    screenFor: () => null,
    fill(id) {
      const hers = chairs.value.findIndex((choice) => choice?.kind === 'child' && choice.id === id);
      if (hers >= 0) return hers;
      const place = chairs.value.indexOf(null);
      if (place < 0 || (id !== null && !services.progress.children().some((child) => child.id === id))) return -1;
      const choice: SeatChoice = id === null ? { ...GUEST } : { kind: 'child', id };
      filled.add(choice);
      chairs.value = chairs.value.map((other, at) => (at === place ? choice : other));
      return place;
    },
  });

  function start(): void {
    const suited = suitedTo(request, choices());
    if (link === '') navigation.begin(suited, choices());
    else navigation.carryOn(suited, choices(), link);
  }

  /** Undefined takes the chair away. */
  function change(place: number, choice: SeatChoice | null | undefined): void {
    const changed = <T,>(list: readonly T[], item: T) => [
      ...list.slice(0, place),
      ...(choice === undefined ? [] : [item]),
      ...list.slice(place + 1),
    ];
    batch(() => {
      table.holders.value = changed(
        chairs.value.map((_, at) => table.deviceAt(at)),
        null,
      );
      chairs.value = changed(chairs.value, choice ?? null);
    });
  }

  const View = () => (
    <Gathering
      game={gameOfRequest(request)}
      table={table}
      chairs={chairs.value}
      players={players()}
      onChange={change}
      onStart={start}
      onBack={navigation.home}
    />
  );
  navigation.show({ screen: 'class', name: 'setup', isHosting: true, View });

  effect(function (this: { dispose(): void }) {
    const route = navigation.route.value;
    if (route.screen !== 'class' || route.View !== View) {
      this.dispose();
      return;
    }
    const holders = table.holders.value;
    const isLeft = (choice: SeatChoice | null, place: number) =>
      choice !== null && filled.has(choice) && !holders[place];
    if (chairs.value.some(isLeft))
      chairs.value = chairs.value.map((choice, place) => (isLeft(choice, place) ? null : choice));
    untracked(() => table.publish());
    const isFull =
      holders.some(Boolean) && chairs.value.every((choice, place) => holders[place] ?? choice?.kind === 'bot');
    if (isFull) untracked(start);
  });
}
