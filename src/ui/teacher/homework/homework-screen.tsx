import './homework.css';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { findReturned, returnLink } from '../../../links/homework-link';
import { VISIT } from '../../../progress/kinds/visit';
import { LanguageButton } from '../../kit/language-button';
import { useServices } from '../../kit/services';
import { Sheet } from '../../kit/sheet';
import { Button, CopyText } from '../kit';
import { MAX_QR_LENGTH, QrCode } from '../share/qr-code';
import { ReceiptLine, receive, type Outcome } from './receipts';

/** More would make the link too long for a message or a QR code. */
const MOST_PLAYS = 3;

export function HomeworkScreen({ onPlay }: { readonly onPlay: () => void }) {
  const { homework } = useServices().host;
  return (
    <Sheet title={t('homework:title')} corner={<LanguageButton />}>
      <section class="adult desk-card homework-sheet">
        {homework === null ? <Arrived /> : <ToSend id={homework} onPlay={onPlay} />}
      </section>
    </Sheet>
  );
}

function ToSend({ id, onPlay }: { readonly id: string; readonly onPlay: () => void }) {
  const { records } = useServices().progress;
  const plays = records
    .readAll(VISIT)
    .filter(({ visit }) => visit?.completed)
    .sort((a, b) => (a.visit?.at ?? 0) - (b.visit?.at ?? 0));
  const link = returnLink({ id, plays: plays.slice(-MOST_PLAYS) }, location.href);
  return (
    <>
      <p>{t('homework:send.about')}</p>
      {'share' in navigator && (
        // It rejects when the parent closes the list of apps.
        <Button
          look="primary"
          label={t('homework:send.share')}
          onClick={() => void navigator.share({ url: link }).catch(() => undefined)}
        />
      )}
      <div class="homework-link">
        <CopyText label={t('homework:send.link')} text={link} />
        {link.length <= MAX_QR_LENGTH && <QrCode text={link} />}
      </div>
      <Button icon="again" label={t('homework:send.again')} onClick={onPlay} />
    </>
  );
}

function Arrived() {
  const { progress } = useServices();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    const take = async () =>
      setOutcome((await receive(progress, findReturned(`screen=homework${location.hash || '#'}`)))[0] ?? null);
    // The next family's link differs only in its fragment, so it loads no page.
    const onChange = () => void take();
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, [progress]);

  if (!outcome) return <p role="status">{t('app:loading')}</p>;
  return (
    <>
      <div role="status">
        <ReceiptLine store={progress} receipt={outcome} />
      </div>
      {outcome.outcome === 'unknown' ? (
        <CopyText label={t('homework:elsewhere')} text={location.href} />
      ) : (
        <a class="desk-button" href="?screen=adult">
          {t('app:adults')}
        </a>
      )}
    </>
  );
}
