import { signal } from '@preact/signals';
import { t } from '../../i18n/index';
import type { ProgressStore } from '../../progress/store';
import { byName, groupsOf } from './children/fields';
import { Select } from './kit';

/** One for all pages, so that the group stays as she goes from today to the plan. */
const wanted = signal<string | null>(null);

/** The group that she is working with, its children by name, and a field to choose another where there is one. */
export function useGroup(store: ProgressStore) {
  const groups = groupsOf(store.children());
  const group = groups.find((one) => one === wanted.value) ?? groups.find(Boolean) ?? '';
  const field = groups.length > 1 && (
    <Select
      label={t('desk:child.group')}
      value={group}
      options={groups.map((one) => [one, one || t('desk:children.noGroup')] as const)}
      onChange={(one) => (wanted.value = one)}
    />
  );
  return { group, field, children: byName(store.children().filter((child) => child.group === group)) };
}
