import { range } from '../core/lists';
import { dieSides } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Decision } from '../games/game';
import { playerIcon } from '../learning/icons';
import { REPLAY, type HintStep } from '../learning/ladder';
import { message, type Message } from '../learning/message';
import { usesRealDie } from './moves';
import type { Phase } from './phase';
import { gameOf, type Session } from './state';
import type { Control } from './view';

export const answerControls = ({ keys, taps, uncounted, replay }: HintStep, actor: Seat): Control[] => [
  ...keys.map(({ tap, ...key }): Control => ({
    ...key,
    actor,
    play: tap === 'done' ? 'done' : 'answer',
    command: { type: 'tap', tap },
    isEnabled: taps.includes(tap),
  })),
  ...uncounted.map((spot): Control => ({
    play: 'count',
    label: message('play:label.count'),
    icons: [],
    spot,
    actor,
    command: { type: 'touch', spot },
    isEnabled: true,
  })),
  ...(replay ? [replayControl(replay, actor)] : []),
];

const replayControl = (label: Message, actor: Seat): Control => ({
  play: 'look',
  label,
  icons: [],
  spot: REPLAY,
  actor,
  command: { type: 'touch', spot: REPLAY },
  isEnabled: true,
});

export function choiceControls(session: Session, { controls }: Decision, actor: Seat): Control[] {
  const game = gameOf(session);
  const realRolls = () =>
    range(1, dieSides(game.rules, session.match.state)).map((value) => ({
      ...game.dieFace(value),
      play: 'roll',
      action: { type: 'roll', value },
    }));
  const offered = usesRealDie(session) && controls[0]?.action.type === 'roll' ? realRolls() : controls;
  return offered.map(({ action, ...control }) => ({
    ...control,
    actor,
    command: { type: 'move', action },
    isEnabled: true,
  }));
}

export const revealControl = (actor: Seat): Control => ({
  play: 'reveal',
  label: message('play:label.reveal'),
  icons: [playerIcon(actor)],
  actor,
  command: { type: 'reveal' },
  isEnabled: true,
});

export const callControls = ({ callers, call }: Extract<Phase, { kind: 'call' }>): Control[] =>
  callers.map((actor) => ({
    play: 'call',
    label: message('play:label.callBy', { who: { seat: actor } }),
    icons: [playerIcon(actor)],
    actor,
    command: { type: 'move', action: call },
    isEnabled: true,
  }));
