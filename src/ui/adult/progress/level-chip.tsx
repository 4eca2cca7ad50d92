import type { Footing } from '../../../learning/reports/observations';
import type { Level } from '../../../learning/skills';
import { t } from '../../../platform/i18n';
import { Icon, type IconName } from '../../pictures';

/** Each footing also has its own sign or outline, so that it can be told without colour. */
const SIGNS: Partial<Record<Footing, IconName>> = { steady: 'check', 'needs-help': 'helped' };
const FOOTINGS: readonly Footing[] = ['steady', 'practising', 'needs-help', 'starting', 'unseen'];

export function LevelChip({ level, footing }: { readonly level?: Level; readonly footing: Footing }) {
  const sign = SIGNS[footing];
  return (
    <span class={`level-chip ${footing}`} aria-hidden="true">
      {footing === 'unseen' ? '–' : level}
      {sign && <Icon name={sign} />}
    </span>
  );
}

export function FootingKey() {
  return (
    <ul class="desk-list desk-row report-key">
      {FOOTINGS.map((footing) => (
        <li key={footing}>
          <LevelChip footing={footing} /> {t(`reports:footing.${footing}`)}
        </li>
      ))}
    </ul>
  );
}
