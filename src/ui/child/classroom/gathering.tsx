import '../setup/setup.css';
import './classroom.css';
import { useState } from 'preact/hooks';
import { withoutIndex } from '../../../core/lists';
import { MAX_SEATS, MIN_SEATS } from '../../../core/seats';
import { MENU } from '../../../games/menu';
import { t } from '../../../i18n/index';
import type { Player } from '../../../session/players';
import { childrenIn, type SeatChoice } from '../../../session/seating';
import { Button } from '../../kit/button';
import { coverUrl } from '../../kit/game-pictures';
import { playerName } from '../../kit/names';
import { Avatar, Glyph } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { Sheet } from '../../kit/sheet';
import { useSpoken } from '../../kit/use-speech';
import { Gate } from '../gate';
import { SeatPicker } from '../setup/seat-picker';
import { Invitation, type SharedTable } from './invitation';
import { TableSign } from './table-sign';

interface Props {
  readonly game: string;
  readonly table: SharedTable;
  /** Null is an empty chair. */
  readonly chairs: readonly (SeatChoice | null)[];
  readonly players: readonly Player[];
  /** Undefined takes the chair away. */
  readonly onChange: (place: number, choice: SeatChoice | null | undefined) => void;
  readonly onStart: () => void;
  readonly onBack: () => void;
}

/** The big screen while the children sit down. One who has no tablet taps an empty chair here. */
export function Gathering(props: Props) {
  const { game, table, chairs, onChange } = props;
  const [open, setOpen] = useState<number | 'gate' | 'invitation' | null>(null);
  const close = () => setOpen(null);
  if (open === 'gate') return <Gate onPass={() => setOpen('invitation')} onBack={close} />;
  if (open === 'invitation')
    return (
      <Sheet title={t('classroom:table.invite')} onBack={close}>
        <div class="card settings">
          <Invitation table={table} />
        </div>
      </Sheet>
    );
  if (open === null) return <Seats {...props} onChair={setOpen} onInvite={() => setOpen('gate')} />;

  const isGame = MENU.some((id) => id === game);
  const others = withoutIndex(chairs, open);
  const pick = (choice: SeatChoice | null | undefined) => {
    onChange(open, choice);
    close();
  };
  const isTaken = Boolean(chairs[open]);
  const mayGo = others.length >= (isGame ? MIN_SEATS : 1);
  return (
    <SeatPicker
      isAnySeat={isGame && others.some((choice) => choice?.kind !== 'bot')}
      taken={childrenIn(others.filter((choice) => choice !== null))}
      onPick={pick}
      onEmpty={isTaken || mayGo ? () => pick(isTaken ? null : undefined) : undefined}
      onBack={close}
    />
  );
}

function Seats({ onChair, onInvite, ...props }: Props & { onChair: (place: number) => void; onInvite: () => void }) {
  const { game, table, chairs, players, onChange, onStart, onBack } = props;
  const isHome = useServices().classroom?.role === 'home';
  const holders = table.holders.value;
  const invite = <Button icon="globe" isWorded={isHome} label={t('classroom:table.invite')} onPress={onInvite} />;
  return (
    <Sheet
      title={useSpoken(isHome ? 'classroom:say.waitForGuest' : 'classroom:say.gather')}
      onBack={onBack}
      corner={!isHome && invite}
    >
      <div class="setup-cover gathering-cover">
        <img src={coverUrl(game)} alt="" />
        {!isHome && <TableSign address={table.name} />}
      </div>
      <div class="seat-cards">
        {players.map((player, place) =>
          chairs[place] ? (
            <button key={place} type="button" class="seat-card card" onClick={() => onChair(place)}>
              <span class="tile-picture">
                <Avatar id={player.avatar} />
                {holders[place] && (
                  <span class="on-tablet" role="img" aria-label={t('classroom:table.onTablet')}>
                    <Glyph name="tablet" />
                  </span>
                )}
              </span>
              <span class="name">{playerName(player)}</span>
            </button>
          ) : (
            <button
              key={place}
              type="button"
              class="seat-card seat-empty"
              data-play="seat"
              aria-label={t('classroom:table.empty')}
              onClick={() => onChair(place)}
            >
              <Glyph name="child" />
            </button>
          ),
        )}
      </div>
      <div class="row setup-actions">
        <Button
          icon="play"
          look="go"
          isWorded
          label={t('app:play')}
          play="start"
          isDisabled={chairs.includes(null)}
          onPress={onStart}
        />
        {chairs.length < MAX_SEATS && (
          <Button icon="plus" label={t('app:addPlayer')} onPress={() => onChange(chairs.length, null)} />
        )}
      </div>
      {isHome && <div class="row gathering-invite">{invite}</div>}
    </Sheet>
  );
}
