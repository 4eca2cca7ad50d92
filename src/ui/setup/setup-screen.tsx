import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { withoutIndex } from '../../engine/lists';
import { MIN_SEATS, type Seat } from '../../engine/seats';
import { GAME_TRAITS, type GameId } from '../../games/options';
import { t } from '../../platform/i18n';
import { childrenIn, type Sitter } from '../../sitting/seating';
import { currentChild } from '../home/current-child';
import { playerName } from '../names';
import { Button } from '../parts/button';
import { coverUrl } from '../parts/game-pictures';
import { RulesSheet } from '../parts/rules-sheet';
import { Sheet } from '../parts/sheet';
import { useSpoken } from '../parts/use-speech';
import { useServices } from '../services';
import { fillSeats, gameOfWish, playersFor, type Wish } from '../wish';
import { LessonCard } from './lesson-card';
import { MatchOptions } from './match-options';
import { SeatCards } from './seat-cards';
import { SitterPicker } from './sitter-picker';

interface Props {
  readonly wish: Wish;
  readonly onStart: (wish: Wish, sitters: readonly Sitter[]) => void;
  readonly onBack: () => void;
}

export function SetupScreen({ wish: firstWish, onStart, onBack }: Props) {
  const services = useServices();
  const child = currentChild(services);
  const [wish, setWish] = useState(firstWish);
  const [sitters, setSitters] = useState<readonly Sitter[]>(() => {
    const seats = services.settings.players ?? (wish.kind === 'lesson' ? wish.lesson.players : ['child', 'bot']);
    return fillSeats(seats, child ? [{ kind: 'child', id: child.id }] : [], services);
  });
  // With nobody chosen yet, a lesson first asks who she is, so that her level and her stickers are her own.
  const [open, setOpen] = useState<Seat | 'options' | 'rules' | null>(() =>
    !child && wish.kind === 'lesson' && sitters[0]?.kind === 'guest' ? 0 : null,
  );
  const close = () => setOpen(null);
  const players = playersFor(wish, sitters, services);

  function reseat(changed: readonly Sitter[]): void {
    const [first] = childrenIn(changed);
    if (!child && first) services.preferences.change({ lastChild: first });
    if (wish.kind === 'free' && wish.options.first >= changed.length)
      setWish({ ...wish, options: { ...wish.options, first: 0 } });
    setSitters(changed);
    close();
  }

  if (typeof open === 'number') {
    const others = withoutIndex(sitters, open);
    return (
      <SitterPicker
        isAnySeat={child !== undefined || wish.kind === 'free' || open > 0}
        taken={childrenIn(others)}
        onPick={(sitter) => reseat([...others.slice(0, open), sitter, ...others.slice(open)])}
        onEmpty={open < sitters.length && others.length >= MIN_SEATS ? () => reseat(others) : undefined}
        onBack={close}
      />
    );
  }
  if (open === 'rules') return <RulesSheet game={gameOfWish(wish)} onClose={close} />;
  if (open === 'options') {
    return (
      <Sheet title={t(wish.kind === 'free' ? 'app:options.title' : 'app:about.title')} onBack={close}>
        {wish.kind === 'free' ? (
          <MatchOptions wish={wish} names={players.map(playerName)} onChange={setWish} />
        ) : (
          <LessonCard lesson={wish.lesson} />
        )}
      </Sheet>
    );
  }

  const mayTeamUp = sitters.filter(({ kind }) => kind === 'child' || kind === 'guest').length > 1;
  const teamUp = () =>
    reseat([
      { kind: 'team', members: childrenIn(sitters) },
      { kind: 'bot', style: 'gentle' },
    ]);
  return (
    <Seating game={gameOfWish(wish)} onBack={onBack} onRules={() => setOpen('rules')}>
      <SeatCards players={players} hasCaps={GAME_TRAITS[gameOfWish(wish)].hasCaps} onSeat={setOpen} />
      <div class="row setup-actions">
        <Button
          icon="play"
          look="go"
          isWorded
          label={t('app:play')}
          play="start"
          onPress={() => onStart(wish, sitters)}
        />
        <Button
          icon="settings"
          label={t(wish.kind === 'free' ? 'app:options.title' : 'app:about.title')}
          onPress={() => setOpen('options')}
        />
        {mayTeamUp && <Button icon="team" label={t('app:together')} onPress={teamUp} />}
      </div>
    </Seating>
  );
}

interface SeatingProps {
  readonly game: GameId;
  readonly onBack: () => void;
  readonly onRules: () => void;
  readonly children: ComponentChildren;
}

function Seating({ game, onBack, onRules, children }: SeatingProps) {
  return (
    <Sheet
      title={useSpoken(`app:say.game.${game}`)}
      onBack={onBack}
      corner={<Button icon="help" label={t('app:howToPlay')} onPress={onRules} />}
    >
      <div class="setup-cover">
        <img src={coverUrl(game)} alt="" />
      </div>
      {children}
    </Sheet>
  );
}
