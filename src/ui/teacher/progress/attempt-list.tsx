import { useState } from 'preact/hooks';
import type { Attempt } from '../../../learning/attempt';
import { t } from '../../../i18n/index';
import { dateText } from '../dates';
import { Button } from '../kit';
import { answersOf, taskName } from './attempt-words';

const FIRST_SHOWN = 10;
const MORE_SHOWN = 50;

/** Takes them oldest first, and shows the newest first. */
export function AttemptList({ attempts }: { readonly attempts: readonly Attempt[] }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (attempts.length === 0) return null;
  return (
    <section class="desk-card">
      <h3>{t('reports:attempts.title')}</h3>
      <table class="desk-table attempt-table">
        <thead>
          <tr>
            {['when', 'task', 'given', 'outcome'].map((column) => (
              <th key={column} scope="col">
                {t(`reports:column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {attempts
            .slice(-shown)
            .reverse()
            .map((attempt) => (
              <tr key={`${attempt.child} ${attempt.session} ${attempt.index}`}>
                <td class="desk-muted">{dateText(attempt.at, 'moment')}</td>
                <td>
                  {taskName(attempt)} <strong>{attempt.numbers.join(', ')}</strong>
                </td>
                <td>{answersOf(attempt)?.given.join(' → ') ?? '–'}</td>
                <td>
                  <i class={attempt.outcome} /> {t(`reports:outcome.${attempt.outcome}`)}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {shown < attempts.length && (
        <Button
          label={t('reports:attempts.more', { left: attempts.length - shown })}
          onClick={() => setShown(shown + MORE_SHOWN)}
        />
      )}
    </section>
  );
}
