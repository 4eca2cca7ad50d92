import { useEffect, useState } from 'preact/hooks';
import { range } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import type { ProgressStore } from '../../../progress/store';
import { givenName } from '../../../session/seating';
import type { ClassLink } from '../../../sync/class-link';
import { isPrivate, linkTo, siteFor } from '../../../sync/links';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';
import { Button, ConfirmDialog, CopyText, notify, PrintButton, Select } from '../kit';
import { QrCode } from '../share/qr-code';
import type { Room } from './use-room';

const CARDS_A_SHEET = 6;

interface Props {
  readonly store: ProgressStore;
  readonly room: Room;
  readonly link: ClassLink;
}

export function FamilyCards({ store, room, link }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [replaced, setReplaced] = useState(0);
  const site = siteFor(location.href, room.overview.address);
  const child = store.children().find(({ id }) => id === chosen);
  const children = child ? [child] : store.children();

  async function replace(subject: string) {
    if (!(await room.order('replace-link', { role: 'home', subject }))) return;
    setReplaced(replaced + 1);
    notify(t('classroom:link.replaced'));
  }

  return (
    <section class="desk-card">
      <h3>{t('classroom:family.title')}</h3>
      <p>{t('classroom:family.about')}</p>
      {isPrivate(site) && (
        <p class="desk-note warning">{t('classroom:family.unreachable', { address: new URL(site).host })}</p>
      )}
      <Select
        label={t('classroom:family.whose')}
        value={child?.id ?? null}
        options={[
          [null, t('classroom:family.all')],
          ...store.children().map((one) => [one.id, playerName(one)] as const),
        ]}
        onChange={setChosen}
      />
      {child && <HerLink key={`${child.id} ${replaced}`} link={link} site={site} child={child} />}
      <div class="desk-row">
        {children.length > 0 && (
          <PrintButton
            label={t('classroom:family.print')}
            sheets={() => <Sheets link={link} site={site} pupils={children} />}
          />
        )}
        {child && (
          <Button
            look="quiet"
            icon="again"
            label={t('classroom:link.replace')}
            about={playerName(child)}
            onClick={() => setAsking(true)}
          />
        )}
      </div>
      {isAsking && child && (
        <ConfirmDialog
          title={playerName(child)}
          look="danger"
          label={t('classroom:link.replace')}
          onConfirm={() => void replace(child.id)}
          onClose={() => setAsking(false)}
        >
          <p>{t('classroom:link.replacing')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}

/** By child. A link is made only when it is first asked for, and a child who was just added must reach the server first. */
function useKeys(link: ClassLink, pupils: readonly Child[]): Readonly<Record<string, string>> {
  const [keys, setKeys] = useState({});
  const children = pupils.map(({ id }) => id);
  useEffect(() => {
    link
      .sync()
      .then(() => link.ask('home-links', { children }))
      .then(setKeys, () => notify(t('classroom:notDone')));
  }, [link, children.join()]);
  return keys;
}

function HerLink({ link, site, child }: { readonly link: ClassLink; readonly site: string; readonly child: Child }) {
  const key = useKeys(link, [child])[child.id];
  return key ? <CopyText label={t('classroom:family.link')} text={linkTo(site, key)} /> : null;
}

function Sheets({
  link,
  site,
  pupils,
}: {
  readonly link: ClassLink;
  readonly site: string;
  readonly pupils: readonly Child[];
}) {
  const keys = useKeys(link, pupils);
  const cards = pupils.flatMap((child) => {
    const key = keys[child.id];
    return key ? { child, address: linkTo(site, key) } : [];
  });
  return range(0, Math.ceil(cards.length / CARDS_A_SHEET) - 1).map((sheet) => (
    <section key={sheet} class="desk-sheet">
      <div class="family-cards">
        {cards.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET).map(({ child, address }) => (
          <div key={child.id}>
            <span class="desk-avatar">
              <Avatar id={child.avatar} />
            </span>
            <strong>{playerName({ ...child, name: givenName(child.name) })}</strong>
            <QrCode text={address} />
            <p>
              <b>{t('app:title')}</b>
              <br />
              {t('classroom:family.card')}
            </p>
            <small>{address}</small>
          </div>
        ))}
      </div>
    </section>
  ));
}
