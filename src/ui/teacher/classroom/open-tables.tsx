import { useEffect, useMemo } from 'preact/hooks';
import { MENU } from '../../../games/menu';
import { t } from '../../../i18n/index';
import type { ClassLink } from '../../../sync/class-link';
import { watchTables, type OpenTable } from '../../../sync/table-list';
import type { Chair, ToTable } from '../../../sync/table-messages';
import { playerName } from '../../kit/names';
import { Select } from '../kit';

const whereOf = ({ holder, isKept }: Chair) => (isKept ? 'atTable' : holder ? 'onTablet' : 'anyTablet');

/** The matches that are being played on own tablets, whose seats the teacher may move from where she is. */
export function OpenTables({ link }: { readonly link: ClassLink }) {
  const watcher = useMemo(() => watchTables(link), [link]);
  useEffect(() => watcher.close, [watcher]);

  function seatsAt({ address, card }: OpenTable) {
    const say = (message: ToTable) => link.tell('to-table', { table: address, text: JSON.stringify(message) });
    return card.chairs.map(
      (chair, place) =>
        (chair.isKept === true || chair.kind === 'child' || chair.kind === 'open') && (
          <Select
            key={`${place} ${chair.holder ?? ''}`}
            label={t('classroom:table.where', { name: playerName(chair) })}
            value={whereOf(chair)}
            options={(['onTablet', 'anyTablet', 'atTable'] as const)
              .filter((where) => where !== 'onTablet' || chair.holder)
              .map((where) => [where, t(`classroom:table.${where}`)] as const)}
            onChange={(where) => say({ type: 'move', place, isKept: where === 'atTable' })}
          />
        ),
    );
  }

  const tables = watcher.tables.value.filter(({ card, isSilent }) => !card.isForAll && !isSilent);
  return tables.map((table) => (
    <section key={table.address} class="desk-card">
      <h3>
        {t('classroom:table.own')}
        {MENU.some((game) => game === table.card.game) && `: ${t(`app:say.game.${table.card.game}`)}`}
      </h3>
      <div class="desk-row">{seatsAt(table)}</div>
    </section>
  ));
}
