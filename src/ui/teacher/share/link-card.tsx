import { useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { MAX_CARRIED_LENGTH } from '../../../links/carried-lesson';
import { lessonLink } from '../../../links/lesson-link';
import { inLanguage, t } from '../../../i18n/index';
import { frameSnippet } from '../../../packaging/snippet';
import { CheckBox, CopyText, PrintButton } from '../kit';
import { MAX_QR_LENGTH, QrCode } from './qr-code';

export function LinkCard({ lesson }: { readonly lesson: Lesson }) {
  const [lock, setLock] = useState(true);
  const link = useMemo(() => lessonLink(lesson, { lock }), [lesson, lock]);
  const title = inLanguage(lesson.title) || lesson.id;
  if (link.length > MAX_CARRIED_LENGTH) return <p class="desk-note warning">{t('share:ways.tooLongForLink')}</p>;

  const sheet = () => (
    <section class="desk-sheet share-sheet">
      <p>{t('share:product')}</p>
      <h3>{title}</h3>
      <QrCode text={link} />
      <p>{t('share:ways.scan')}</p>
      <p class="share-address">{link}</p>
    </section>
  );

  return (
    <section class="desk-card">
      <h3>{t('share:ways.title')}</h3>
      <CheckBox label={t('share:ways.lock')} checked={lock} onChange={setLock} />
      <div class="share-link">
        <CopyText label={t('share:ways.link')} text={link} />
        {link.length > MAX_QR_LENGTH ? (
          <p class="desk-note">{t('share:ways.tooLongForQr')}</p>
        ) : (
          <div class="desk-stack tight share-qr">
            <QrCode text={link} />
            <PrintButton label={t('share:ways.printQr')} sheets={sheet} />
          </div>
        )}
      </div>
      <CopyText label={t('share:ways.snippet')} text={frameSnippet(link, title)} rows={4} />
    </section>
  );
}
