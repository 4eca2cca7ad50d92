import type { Form } from './form';
import { ACTIVITY_IDS, activityTraits, type ActivityId } from './menu';

const loaded = new Map<string, Form>();

/** An activity's problems arrive when they are needed, so whoever plays tasks waits for this first. */
export async function loadActivities(ids: readonly ActivityId[] = ACTIVITY_IDS): Promise<void> {
  for (const { FORMS } of await Promise.all(ids.map((id) => activityTraits(id).load())))
    for (const [kind, form] of Object.entries(FORMS)) loaded.set(kind, form);
}

export function formOf(kind: string): Form {
  const form = loaded.get(kind);
  if (!form) throw new Error(`The form ${kind} is not loaded`);
  return form;
}
