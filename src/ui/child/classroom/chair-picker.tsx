import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { givenName } from '../../../session/seating';
import type { OpenTable } from '../../../sync/table-list';
import type { ToTable } from '../../../sync/table-messages';
import { playerName } from '../../kit/names';
import { Avatar, Glyph } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { Sheet } from '../../kit/sheet';
import { TilePages, type Tile } from '../../kit/tile-pages';
import { useSpoken } from '../../kit/use-speech';
import { isFree } from './table-bar';
import { Waiting } from './waiting';

interface Props {
  /** Undefined until its card has come, and once it has closed. */
  readonly table: OpenTable | undefined;
  readonly isGuest: boolean;
  readonly onSit: (wish: ToTable) => void;
  readonly onBack: () => void;
}

/** She taps her own picture: among those at the table, and, while it has an empty chair, among the rest of the class. */
export function ChairPicker({ table, isGuest, onSit, onBack }: Props) {
  const { progress } = useServices();
  const chairs = table?.card.chairs ?? [];
  const [wasOpen, setOpen] = useState(false);
  useEffect(() => (table ? setOpen(true) : wasOpen ? onBack() : undefined), [table === undefined]);
  const tile = (id: string, who: { name: string; avatar: string }, wish: ToTable): Tile => ({
    id,
    label: playerName(who),
    picture: <Avatar id={who.avatar} />,
    play: 'player',
    onPress: () => onSit(wish),
  });

  const tiles = chairs.flatMap((chair, place) =>
    isFree(chair, isGuest) && chair.kind !== 'empty' ? tile(`chair ${place}`, chair, { type: 'sit', place }) : [],
  );
  if (chairs.some(({ kind }) => kind === 'empty')) {
    for (const { id, avatar, name: whole } of isGuest ? [] : progress.children()) {
      const name = givenName(whole);
      const isSeated = chairs.some((chair) => chair.kind === 'child' && chair.avatar === avatar && chair.name === name);
      if (!isSeated) tiles.push(tile(id, { avatar, name }, { type: 'sit-as', child: id }));
    }
    const onPress = () => onSit({ type: 'sit-as', child: null });
    tiles.push({ id: 'guest', label: t('app:guest'), picture: <Glyph name="child" />, play: 'player', onPress });
  }
  if (tiles.length > 0) return <Pictures tiles={tiles} onBack={onBack} />;
  return <Waiting words={table ? 'classroom:say.full' : 'classroom:say.wait'} onLeave={onBack} />;
}

function Pictures({ tiles, onBack }: { readonly tiles: readonly Tile[]; readonly onBack: () => void }) {
  return (
    <Sheet title={useSpoken('app:say.picture')} onBack={onBack}>
      <TilePages tiles={tiles} />
    </Sheet>
  );
}
