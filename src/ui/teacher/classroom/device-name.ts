import { t } from '../../../i18n/index';
import type { ProgressStore } from '../../../progress/store';
import type { Device } from '../../../sync/protocol';
import { playerName } from '../../kit/names';

export const memberOf = (store: ProgressStore, id: string | null) =>
  store.members().find(({ ids }) => id !== null && ids.includes(id));

export function deviceName(store: ProgressStore, { name, role, number, subject }: Device): string {
  const child = memberOf(store, subject);
  return name || t(`classroom:device.${role}`, { number, child: child ? playerName(child) : '—' });
}
