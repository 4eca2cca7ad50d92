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
import { mayChangeChildren, useServices } from '../../kit/services';
import { NewChild } from './new-child';
import { PicturePicker } from './picture-picker';

interface Props {
  /** The ids of children who are seated already. */
  readonly taken: readonly string[];
  /** Bots and teams may sit here too. */
  readonly isAnySeat?: boolean;
  /** The child who is choosing, and may take another picture for herself. */
  readonly own?: Child;
  readonly onPick: (choice: SeatChoice) => void;
  readonly onBack?: () => void;
  readonly onEmpty?: () => void;
}

export function SeatPicker(props: Props) {
  const { progress } = useServices();
  const [page, setPage] = useState<'choices' | 'new-child' | 'picture'>('choices');
  const back = () => setPage('choices');
  const { own } = props;
  if (page === 'new-child') return <NewChild onAdded={({ id }) => props.onPick({ kind: 'child', id })} onBack={back} />;
  if (page === 'picture' && own) {
    const change = (avatar: string) => {
      progress.updateChild(own.id, { avatar });
      props.onPick({ kind: 'child', id: own.id });
    };
    return <PicturePicker onPick={change} onBack={back} />;
  }
  return <Choices {...props} onAdd={() => setPage('new-child')} onPicture={() => setPage('picture')} />;
}

interface ChoicesProps extends Props {
  readonly onAdd: () => void;
  readonly onPicture: () => void;
}

function Choices({ taken, isAnySeat, onPick, onBack, onEmpty, own, onAdd, onPicture }: ChoicesProps) {
  const services = useServices();
  const { progress, host } = services;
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
    ...(host.learner === null && mayChangeChildren(services)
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

  const corner = own && mayChangeChildren(services) && (
    <button
      type="button"
      class="chunky chunky-plain chunky-round own-picture"
      aria-label={t('app:otherPicture')}
      onClick={onPicture}
    >
      <Avatar id={own.avatar} />
      <Glyph name="again" />
    </button>
  );
  return (
    <Sheet title={title} onBack={onBack} corner={corner}>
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
