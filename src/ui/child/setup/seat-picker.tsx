import './setup.css';
import { useState } from 'preact/hooks';
import { BOT_AVATARS, TEAM_AVATARS } from '../../../art/avatars';
import { at } from '../../../core/lists';
import { t } from '../../../i18n/index';
import { givenName, type SeatChoice } from '../../../session/seating';
import type { Child } from '../../../learning/progress';
import { playerName } from '../../kit/names';
import { Sheet } from '../../kit/sheet';
import { TilePages, type Tile } from '../../kit/tile-pages';
import { useSpoken } from '../../kit/use-speech';
import { Avatar, Glyph } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { NewChild } from './new-child';

interface Props {
  /** The ids of children who are seated already. */
  readonly taken: readonly string[];
  /** Bots and teams may sit here too. */
  readonly isAnySeat?: boolean;
  readonly onPick: (choice: SeatChoice) => void;
  readonly onBack?: () => void;
  readonly onEmpty?: () => void;
}

export function SeatPicker(props: Props) {
  const [isAdding, setAdding] = useState(false);
  if (!isAdding) return <Choices {...props} onAdd={() => setAdding(true)} />;
  return <NewChild onAdded={({ id }) => props.onPick({ kind: 'child', id })} onBack={() => setAdding(false)} />;
}

function Choices({ taken, isAnySeat, onPick, onBack, onEmpty, onAdd }: Props & { readonly onAdd: () => void }) {
  const { progress, host } = useServices();
  const title = useSpoken(taken.length > 0 ? 'app:say.whoElse' : 'app:say.who');
  const tile = (id: string, label: string, picture: Tile['picture'], choice: SeatChoice): Tile => ({
    id,
    label,
    picture,
    play: 'player',
    onPress: () => onPick(choice),
  });

  const children = progress.children().filter(({ id }) => !taken.includes(id));
  // Two children of one given name keep the rest of theirs, for the adult who helps them.
  const isShared = (name: string) => progress.children().filter((child) => givenName(child.name) === name).length > 1;
  const nameOf = ({ name, avatar }: Child) =>
    playerName({ avatar, name: isShared(givenName(name)) ? name : givenName(name) });
  const tiles: Tile[] = [
    ...children.map((child) =>
      tile(child.id, nameOf(child), <Avatar id={child.avatar} />, { kind: 'child', id: child.id }),
    ),
    ...(host.learner === null
      ? [{ id: 'new', label: t('app:newChild'), picture: <Glyph name="plus" />, onPress: onAdd }]
      : []),
    tile('guest', t('app:guest'), <Glyph name="child" />, { kind: 'guest' }),
  ];
  if (isAnySeat) {
    tiles.push(
      tile('gentle', t('app:bot.gentle'), <Avatar id={at(BOT_AVATARS, 0)} />, { kind: 'bot', style: 'gentle' }),
      tile('keen', t('app:bot.keen'), <KeenBot />, { kind: 'bot', style: 'keen' }),
      tile('team', t('app:team'), <Avatar id={at(TEAM_AVATARS, 0)} />, { kind: 'team', members: [] }),
    );
  }
  if (onEmpty) tiles.push({ id: 'nobody', label: t('app:nobody'), picture: <Glyph name="close" />, onPress: onEmpty });

  return (
    <Sheet title={title} onBack={onBack}>
      <TilePages tiles={tiles} />
    </Sheet>
  );
}

const KeenBot = () => (
  <span class="keen">
    <Avatar id={at(BOT_AVATARS, 0)} />
    <Glyph name="sparkle" />
  </span>
);
