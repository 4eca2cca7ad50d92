import './homework.css';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { findReturned, MAX_PASTED_LENGTH } from '../../../links/homework-link';
import type { ProgressStore } from '../../../progress/store';
import { Button, Field } from '../kit';
import { LinksDialog } from './links-dialog';
import { ReceiptLine, receive, type Outcome } from './receipts';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly pupils: readonly Child[];
}

export function HomeworkCard(props: Props) {
  const { store } = props;
  const [isMaking, setMaking] = useState(false);
  const [pasted, setPasted] = useState('');
  const [receipts, setReceipts] = useState<readonly Outcome[]>([]);

  async function outcomesOf(): Promise<Outcome[]> {
    if (pasted.length > MAX_PASTED_LENGTH) return [{ outcome: 'tooLong' }];
    const found = findReturned(pasted);
    return found.length > 0 ? receive(store, found) : [{ outcome: pasted.includes('homework=') ? 'outgoing' : 'none' }];
  }

  async function take(): Promise<void> {
    const outcomes = await outcomesOf();
    setReceipts(outcomes);
    if (outcomes.every((one) => 'child' in one)) setPasted('');
  }

  return (
    <section class="desk-card">
      <div class="desk-row spread">
        <div class="desk-stack tight">
          <h3>{t('homework:title')}</h3>
          <p class="desk-muted">{t('homework:about')}</p>
        </div>
        <Button icon="home" label={t('homework:make')} onClick={() => setMaking(true)} />
      </div>
      <Field label={t('homework:paste')}>
        <textarea
          class="desk-code"
          rows={2}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </Field>
      <div>
        <Button label={t('homework:take')} disabled={pasted.trim() === ''} onClick={() => void take()} />
      </div>
      <div role="status" class="desk-stack tight">
        {receipts.map((receipt, place) => (
          <ReceiptLine key={place} store={store} receipt={receipt} />
        ))}
      </div>
      {isMaking && <LinksDialog {...props} onClose={() => setMaking(false)} />}
    </section>
  );
}
