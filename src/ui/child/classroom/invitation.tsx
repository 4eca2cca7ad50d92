import './classroom.css';
import { useEffect, useState } from 'preact/hooks';
import { loadWords, t } from '../../../i18n/index';
import { isPrivate } from '../../../sync/links';
import type { TableHost } from '../../../sync/table-host';
import { QrCode } from '../../teacher/share/qr-code';

export interface SharedTable extends TableHost {
  readonly name: string;
  /** Resolves to a link that lets a guest take one seat here. */
  invite(): Promise<string>;
}

/** For an adult to send on. */
export function Invitation({ table }: { readonly table: SharedTable }) {
  const [link, setLink] = useState<string | null>();
  useEffect(() => {
    Promise.all([table.invite(), loadWords('share')]).then(
      ([made]) => setLink(made),
      () => setLink(null),
    );
  }, [table]);
  if (!link) return <p role="status">{t(link === null ? 'classroom:notDone' : 'app:loading')}</p>;
  return (
    <div class="invitation">
      <p>{t('classroom:table.inviteAbout')}</p>
      {isPrivate(link) && <p>{t('classroom:table.inviteNearby')}</p>}
      <textarea
        readOnly
        rows={3}
        value={link}
        aria-label={t('classroom:table.inviteLink')}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <QrCode text={link} />
    </div>
  );
}
