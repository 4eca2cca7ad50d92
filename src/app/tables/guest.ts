import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { KeyValue } from '../../progress/key-value';
import { INVITATION } from '../../progress/outbox';
import { openConnection } from '../../sync/connection';
import { PROTOCOL, type Joined } from '../../sync/protocol';
import type { Services } from '../../ui/kit/services';
import type { Navigation } from '../navigation';
import { attendTables } from './attend';

const invitation = v.fallback(
  v.nullable(
    v.pipe(v.string(), v.parseJson(), v.object({ token: v.string(), classId: v.string(), subject: v.string() })),
  ),
  null,
);

/** All that a guest's device keeps, and only until the table closes. */
export const invitationIn = (storage: KeyValue) => v.parse(invitation, storage.get(INVITATION));

export const keepInvitation = (storage: KeyValue, { token, classId, subject }: Joined): void =>
  void storage.set(INVITATION, JSON.stringify({ token, classId, subject }));

/** `isArriving`: she has just opened the link. Otherwise she is only taken back to a seat that she still holds. */
export function visitTable(services: Services, navigation: Navigation, isArriving: boolean): void {
  const { storage } = services;
  const invited = invitationIn(storage);
  if (!invited) return;
  const line = openConnection(location.href, () => ({ protocol: PROTOCOL, token: invited.token }));
  const id = signal<string | undefined>(undefined);
  line.on('welcome', ({ device }) => (id.value = device.id));
  line.reach.subscribe((reach) => {
    if (reach !== 'bad-link') return;
    line.close();
    storage.remove(INVITATION);
    if (navigation.route.peek().screen === 'class') navigation.home();
  });
  const choose = attendTables(services, line, () => id.value, navigation, true);
  if (isArriving) choose(invited.subject);
}
