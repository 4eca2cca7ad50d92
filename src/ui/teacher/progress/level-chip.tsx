import type { Footing } from '../../../progress/reports/observations';
import type { Level } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import { Glyph, type GlyphName } from '../../kit/pictures';

/** Each footing also has its own sign or outline, so that it can be told without colour. */
const SIGNS: Partial<Record<Footing, GlyphName>> = { steady: 'check', 'needs-help': 'helped' };
const FOOTINGS: readonly Footing[] = ['steady', 'practising', 'needs-help', 'starting', 'unseen'];

export function LevelChip({ level, footing }: { readonly level?: Level; readonly footing: Footing }) {
  const sign = SIGNS[footing];
  return (
    <span class={`level-chip ${footing}`} aria-hidden="true">
      {footing === 'unseen' ? '–' : level}
      {sign && <Glyph name={sign} />}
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
