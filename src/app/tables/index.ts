import { effect, untracked } from '@preact/signals';
import type { Classroom } from '../../sync/classroom';
import type { Services } from '../../ui/kit/services';
import type { Navigation } from '../navigation';
import { attendTables } from './attend';
import { gather } from './gather';
import { openHosting } from './hosting';

/** These come between two sessions of the same players, so their table stays open. */
const IN_BETWEEN = ['loading', 'garden', 'goodbye'];

/** Lets this device be a table whose seats are on other devices, and, in the classroom, a seat at another's. */
export function joinTables(services: Services, classroom: Classroom, navigation: Navigation): void {
  const { link, role } = classroom;
  const hosting = openHosting(services, classroom);
  effect(() => {
    const route = navigation.route.value;
    return untracked(() => {
      if (route.screen === 'play') return hosting.share(route.controller);
      if (route.screen === 'gathering') gather(services, hosting.openAnew(), route, navigation);
      else if (route.screen === 'room' && hosting.isBetweenProblems()) return undefined;
      else if (!IN_BETWEEN.includes(route.screen) && !(route.screen === 'class' && route.isHosting)) hosting.close();
      return undefined;
    });
  });
  if (role !== 'home') attendTables(services, link, () => link.device.value?.id, navigation);
}
