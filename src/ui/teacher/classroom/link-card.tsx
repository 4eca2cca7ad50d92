import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { isLoopback, linkTo, siteFor } from '../../../sync/links';
import { Button, ConfirmDialog, CopyText, notify } from '../kit';
import { QrCode } from '../share/qr-code';
import type { Room } from './use-room';

export function LinkCard({ room, role }: { readonly room: Room; readonly role: 'teacher' | 'tablet' }) {
  // The teacher's own code stays hidden until she asks, since this page may be on the whiteboard.
  const [isShown, setShown] = useState(role === 'tablet');
  const [isAsking, setAsking] = useState(false);
  const site = siteFor(location.href, room.overview.address);
  const link = linkTo(site, room.overview.keys[role]);

  async function replace() {
    if (await room.order('replace-link', { role, subject: '' })) notify(t('classroom:link.replaced'));
  }

  return (
    <section class="desk-card">
      <h3>{t(`classroom:link.${role}.title`)}</h3>
      <p>{t(`classroom:link.${role}.about`)}</p>
      {isShown && isLoopback(site) && <p class="desk-note warning">{t('classroom:link.onlyHere')}</p>}
      {isShown && (
        <>
          <div class="classroom-code">
            <QrCode text={link} />
          </div>
          <CopyText label={t(`classroom:link.${role}.label`)} text={link} />
        </>
      )}
      <div class="desk-row">
        {!isShown && <Button icon="eye" label={t('classroom:link.show')} onClick={() => setShown(true)} />}
        <Button
          look="quiet"
          icon="again"
          label={t('classroom:link.replace')}
          about={t(`classroom:link.${role}.label`)}
          onClick={() => setAsking(true)}
        />
      </div>
      {isAsking && (
        <ConfirmDialog
          title={t(`classroom:link.${role}.label`)}
          look="danger"
          label={t('classroom:link.replace')}
          onConfirm={() => void replace()}
          onClose={() => setAsking(false)}
        >
          <p>{t('classroom:link.replacing')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
