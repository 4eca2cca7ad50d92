import { range } from '../../../core/lists';
import { t } from '../../../i18n';
import type { View } from '../../../session/view';

/** A ring that fills, bead by bead, as the tasks are done. */
export function TaskGauge({ tasks: { done, all } }: { readonly tasks: NonNullable<View['tasks']> }) {
  const radius = Math.min(4.2, 40 / all);
  return (
    <span class="limit task-gauge" role="img" aria-label={t('activities:label.progress', { done, all })}>
      <svg viewBox="-18 -18 36 36" aria-hidden="true">
        {range(0, all - 1).map((task) => (
          <circle key={task} cx="12.5" r={radius} transform={`rotate(${(360 * task) / all})`} data-done={task < done} />
        ))}
      </svg>
    </span>
  );
}
