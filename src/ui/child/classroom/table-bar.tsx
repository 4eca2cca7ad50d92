import './classroom.css';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_SEATS } from '../../../core/seats';
import { t } from '../../../i18n/index';
import type { OpenTable } from '../../../sync/table-list';
import type { Chair } from '../../../sync/table-messages';
import { coverUrl } from '../../kit/game-pictures';
import { playerName } from '../../kit/names';
import { Avatar, Glyph } from '../../kit/pictures';
import { TableSign } from './table-sign';

export const isFree = ({ kind, holder }: Chair, isGuest: boolean): boolean =>
  holder === null && kind !== 'closed' && !(isGuest && kind === 'child');

export const hasRoom = ({ card, isSilent }: OpenTable, isGuest: boolean): boolean =>
  !isSilent && card.chairs.some((chair) => isFree(chair, isGuest));

/** Who sits at a table. Its picture is what a child matches with the big screen. */
function Chairs({ chairs }: { readonly chairs: readonly Chair[] }) {
  return (
    <span class="chairs">
      {chairs.slice(-MAX_SEATS).map(({ kind, avatar }, place) => (
        <span key={place} data-empty={kind === 'empty'}>
          {kind === 'empty' ? <Glyph name="plus" /> : <Avatar id={avatar} />}
        </span>
      ))}
    </span>
  );
}

interface Props {
  readonly tables: readonly OpenTable[];
  readonly onChoose: (address: string) => void;
}

/** Stands above the screen while some table in the room has a seat to spare. */
export function TableBar({ tables, onChoose }: Props) {
  useLayoutEffect(() => {
    document.body.dataset.tables = '';
    return () => delete document.body.dataset.tables;
  }, []);
  return (
    <nav class="table-bar" aria-label={t('classroom:table.open')}>
      {tables.map(({ address, card: { game, chairs } }) => (
        <button
          key={address}
          type="button"
          class="chunky chunky-go"
          data-play="table"
          aria-label={[
            t('classroom:table.join'),
            ...chairs.filter(({ kind }) => kind !== 'empty').map(playerName),
          ].join(', ')}
          onClick={() => onChoose(address)}
        >
          <img src={coverUrl(game)} alt="" draggable={false} />
          <Chairs chairs={chairs} />
          <TableSign address={address} />
        </button>
      ))}
    </nav>
  );
}
