import { nameKey, isNameKey } from '../audio/recording/keys';
import { KIND_TABLE, type Access } from '../progress/kinds';
import type { Member } from '../progress/members';
import { groupKey } from '../progress/names';
import { addressOf } from '../progress/records/keys';
import { isShared } from '../progress/records/texts';
import { GUEST } from '../progress/store';
import { isClassSummary } from '../progress/summary';
import { givenName } from '../session/seating';
import { VOICE } from './voice-record';

export type Role = 'teacher' | 'tablet' | 'home' | 'guest';

/** Whom a record would go to, or has come from. */
export type Party =
  | { readonly role: 'teacher' | 'tablet' | 'guest' }
  /** `ids` are the child's own and those merged with her. `group` is null while she is not in the class. */
  | { readonly role: 'home'; readonly ids: readonly string[]; readonly group: string | null; readonly name: string };

export function homeOf(child: string, members: readonly Member[]): Party {
  const her = members.find(({ ids }) => ids.includes(child));
  const [group, name] = her ? [groupKey(her.group), nameKey(givenName(her.name))] : [null, ''];
  return { role: 'home', ids: her?.ids ?? [child], group, name };
}

function accessTo(key: string, party: Party): Access {
  const { kind, child, name } = addressOf(key);
  if (isClassSummary(key)) return party.role === 'tablet' ? 'read' : 'none';
  // What a child without a picture has earned belongs to the device.
  if (party.role === 'guest' || !isShared(key) || child === GUEST) return 'none';
  if (party.role === 'teacher') return 'write';
  if (kind === VOICE.kind) return party.role === 'home' && isNameKey(name) && name !== party.name ? 'none' : 'read';
  const row = KIND_TABLE.find(({ format }) => format.kind === kind);
  if (!row || (row.of === 'child' && child === '')) return 'none';
  if (party.role !== 'home') return row.tablet;
  const isHers = child === '' ? row.of === 'class' || name === party.group : party.ids.includes(child);
  return isHers ? row.home : 'none';
}

export const mayRead = (party: Party, key: string): boolean => ['read', 'write'].includes(accessTo(key, party));

export const mayWrite = (party: Party, key: string): boolean => ['add', 'write'].includes(accessTo(key, party));
