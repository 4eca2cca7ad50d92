import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { withoutIndex } from '../../../core/lists';
import { MIN_SEATS, type Seat } from '../../../core/seats';
import { MENU, traitsOf } from '../../../games/menu';
import type { PlayId } from '../../../session/plan';
import { t } from '../../../i18n/index';
import { childrenIn, type SeatChoice } from '../../../session/seating';
import { isSameSubject, savedMatches, type SavedMatch } from '../../../storage/saved-matches';
import { currentChild } from '../home/current-child';
import { playerName } from '../../kit/names';
import { Button } from '../../kit/button';
import { coverUrl } from '../../kit/game-pictures';
import { RulesSheet } from '../../kit/rules-sheet';
import { Sheet } from '../../kit/sheet';
import { useSpoken } from '../../kit/use-speech';
import { useServices } from '../../kit/services';
import {
  fillSeats,
  gameOfRequest,
  playersFor,
  subjectOf,
  suitedTo,
  usualSeats,
  type PlayRequest,
} from '../play-request';
import { LessonCard } from './lesson-card';
import { MatchOptions } from './match-options';
import { SeatCards } from './seat-cards';
import { SeatPicker } from './seat-picker';

interface Props {
  readonly request: PlayRequest;
  readonly onStart: (request: PlayRequest, choices: readonly SeatChoice[]) => void;
  /** Goes on to a table whose seats are on the children's own tablets. */
  readonly onGather: Props['onStart'];
  readonly onResume: (match: SavedMatch) => void;
  readonly onBack: () => void;
}

export function SetupScreen({ request: firstRequest, onStart, onGather, onResume, onBack }: Props) {
  const services = useServices();
  const child = currentChild(services);
  /** Undefined for an activity, which a child may play alone. */
  const game = MENU.find((id) => id === gameOfRequest(firstRequest));

  const [choices, setChoices] = useState<readonly SeatChoice[]>(() => {
    const seats = (game && services.settings.players) ?? usualSeats(firstRequest);
    return fillSeats(seats, child ? [{ kind: 'child', id: child.id }] : [], services);
  });
  const [request, setRequest] = useState(() => suitedTo(firstRequest, choices));
  // With nobody chosen yet, a lesson first asks who she is, so that her level and her stickers are her own.
  const [open, setOpen] = useState<Seat | 'options' | 'rules' | null>(() =>
    !child && request.kind !== 'free' && choices[0]?.kind === 'guest' ? 0 : null,
  );
  const [hasOptionsChanged, setOptionsChanged] = useState(false);
  const close = () => setOpen(null);
  const players = playersFor(request, choices, services);

  function reseat(changed: readonly SeatChoice[]): void {
    const [first] = childrenIn(changed);
    if (!child && first) services.preferences.change({ lastChild: first });
    setRequest(suitedTo(request, changed));
    setChoices(changed);
    close();
  }

  if (typeof open === 'number') {
    const others = withoutIndex(choices, open);
    return (
      <SeatPicker
        isAnySeat={game !== undefined && (child !== undefined || request.kind === 'free' || open > 0)}
        taken={childrenIn(others)}
        onPick={(choice) => reseat([...others.slice(0, open), choice, ...others.slice(open)])}
        onEmpty={open < choices.length && others.length >= (game ? MIN_SEATS : 1) ? () => reseat(others) : undefined}
        onBack={close}
      />
    );
  }
  if (open === 'rules' && game && request.kind !== 'activity') {
    const { rules } = request.kind === 'lesson' ? request.lesson : request.options;
    return <RulesSheet game={game} rules={rules} onClose={close} />;
  }
  if (open === 'options' && request.kind !== 'activity') {
    return (
      <Sheet title={t(request.kind === 'free' ? 'app:options.title' : 'app:about.title')} onBack={close}>
        {request.kind === 'free' ? (
          <MatchOptions
            request={request}
            names={players.map(playerName)}
            onChange={(changed) => {
              setRequest(changed);
              setOptionsChanged(true);
            }}
          />
        ) : (
          <LessonCard lesson={request.lesson} />
        )}
      </Sheet>
    );
  }

  const mayTeamUp = game && choices.filter(({ kind }) => kind === 'child' || kind === 'guest').length > 1;
  const teamUp = () =>
    reseat([
      { kind: 'team', members: childrenIn(choices) },
      { kind: 'bot', style: 'gentle' },
    ]);
  const { classroom, settings } = services;
  /** A child and her robot have most likely come here to meet someone, who gets the robot's chair. */
  function gather(): void {
    const robot =
      choices.filter(({ kind }) => kind !== 'bot').length < 2 ? choices.findIndex(({ kind }) => kind === 'bot') : -1;
    // Hands are open at first for a screen that cannot hide them. Own tablets can, unless an adult has said otherwise.
    const isUsual = request.kind === 'free' && !hasOptionsChanged;
    onGather(
      isUsual ? { ...request, options: { ...request.options, openHands: false } } : request,
      choices.map((choice, place) => (place === robot ? { kind: 'guest' } : choice)),
    );
  }
  const subject = subjectOf(request, childrenIn(choices));
  const unfinished = savedMatches(services.host.matches).find((match) => isSameSubject(match, subject));
  return (
    <Seating game={gameOfRequest(request)} onBack={onBack} onRules={game && (() => setOpen('rules'))}>
      <SeatCards players={players} hasColours={game !== undefined && traitsOf(game).hasSeatColours} onSeat={setOpen} />
      <div class="row setup-actions">
        {unfinished && (
          <Button
            icon="play"
            look="go"
            isWorded
            label={t('app:continue')}
            play="continue"
            onPress={() => onResume(unfinished)}
          />
        )}
        <Button
          icon={unfinished ? 'again' : 'play'}
          look={unfinished ? 'plain' : 'go'}
          isWorded={!unfinished}
          label={t(unfinished ? 'app:startAfresh' : 'app:play')}
          play="start"
          onPress={() => (classroom && settings.seats === 'own' ? onGather : onStart)(request, choices)}
        />
        {request.kind !== 'activity' && (
          <Button
            icon="settings"
            label={t(request.kind === 'free' ? 'app:options.title' : 'app:about.title')}
            onPress={() => setOpen('options')}
          />
        )}
        {mayTeamUp && <Button icon="team" label={t('app:together')} onPress={teamUp} />}
      </div>
      {classroom && (
        <div class="row setup-tablets">
          <Button
            icon="tablet"
            isWorded
            label={t(`classroom:table.${classroom.role === 'home' ? 'withGuest' : 'own'}`)}
            onPress={gather}
          />
        </div>
      )}
    </Seating>
  );
}

interface SeatingProps {
  readonly game: PlayId;
  readonly onBack: () => void;
  readonly onRules?: () => void;
  readonly children: ComponentChildren;
}

function Seating({ game, onBack, onRules, children }: SeatingProps) {
  return (
    <Sheet
      title={useSpoken(`app:say.game.${game}`)}
      onBack={onBack}
      corner={onRules && <Button icon="help" label={t('app:howToPlay')} onPress={onRules} />}
    >
      <div class="setup-cover">
        <img src={coverUrl(game)} alt="" />
      </div>
      {children}
    </Sheet>
  );
}
