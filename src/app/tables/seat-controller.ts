import { computed, effect, signal, untracked } from '@preact/signals';
import type { View } from '../../session/view';
import type { Connection } from '../../sync/connection';
import type { Playing } from '../../sync/protocol';
import { openTableSeat } from '../../sync/table-seat';
import type { SeatController } from '../../ui/child/classroom/seat-screen';
import type { Pace } from '../../ui/child/play/controller';
import { hasMotion } from '../../ui/kit/motion';
import type { Services } from '../../ui/kit/services';
import { noteVanishing } from '../../ui/kit/tap-guard';
import { announce, sayView } from '../play/announcer';
import { openBoard, pictureOf } from '../play/board';
import { openPointer } from '../play/pointer';
import { isHidden } from '../play/stopwatch';
import type { SeatScreen } from './sharing';

/** It ends by itself, and offers no button. */
const NOT_HERS: Pace = { milliseconds: 0, forSpeech: false };

const isHers = ({ seat, view }: SeatScreen) => (view.phase === 'call' ? view.controls.length > 0 : view.seat === seat);

/** Another child's question is not on her tablet. Unless she has the board there, it keeps her eyes on the table. */
function viewOn(screen: SeatScreen, showsBoard: boolean): View {
  const { view, isRunning } = screen;
  if (isRunning && (isHers(screen) || view.phase === 'intro')) return view;
  return { ...view, phase: 'wait', prompt: null, controls: [], ...(!showsBoard && { display: null, aside: null }) };
}

/** The play screen's link with a session that runs on another device. A guest has the board and the voice from the start. */
export function openSeatController(
  services: Services,
  line: Connection,
  table: string,
  isGuest: boolean,
  onError: (error: unknown) => void,
) {
  const { sound, settings } = services;
  const seat = openTableSeat<SeatScreen | null>(line, table, () => !isHidden.peek());
  const wantsBoard = signal(isGuest);
  /** Her time to call is up, or she has let the token drop. */
  const passedAt = signal<number | null>(null);
  const screen = computed(() => seat.shown.value?.screen ?? null);
  // A task is done on its scene.
  const showsBoard = computed(() => wantsBoard.value || Boolean(screen.value?.view.tasks && isHers(screen.value)));
  const view = computed(() => {
    const hasPassed = passedAt.value === seat.shown.value?.serial;
    return screen.value && viewOn(hasPassed ? { ...screen.value, isRunning: false } : screen.value, showsBoard.value);
  });
  const sayAgain = () => void (view.value && sayView(sound, view.value));
  const pointer = openPointer(services, () => undefined);
  const board = openBoard(
    {
      motion: () => hasMotion(services),
      cue: (cue) => wantsBoard.peek() && sound.cue(cue),
      renderer: settings.renderer,
    },
    onError,
  );
  const isBoardReady = computed(() => !showsBoard.value || board.isReady.value);
  const pace = computed(() => (screen.value && isHers(screen.value) ? screen.value.pace : NOT_HERS));

  function pass(): void {
    const serial = seat.shown.peek()?.serial ?? 0;
    if (seat.hasActed()) return;
    seat.insist({ type: 'pass', serial });
    passedAt.value = serial;
  }

  let previous: View | null = null;
  function present(now: SeatScreen): (() => void) | undefined {
    const shown = now.view;
    seat.settle(shown.revision);
    board.show(shown.board.id, pictureOf(shown, shown.board.position));
    pointer.rest();
    if (!now.isRunning) return undefined;
    if (shown.event) board.play(shown.event.event, pictureOf(shown, shown.event.after)).catch(onError);
    if (wantsBoard.peek() || (now.isUnspoken && isHers(now))) void announce(sound, shown, previous);
    previous = shown;
    if (isHers(now)) pointer.watch(shown, now.pace);
    if (shown.phase !== 'call' || !isHers(now) || typeof now.pace === 'string') return undefined;
    // Her seconds are counted here, from when she sees the button, however long it took to arrive.
    const timer = setTimeout(() => {
      noteVanishing();
      pass();
    }, now.pace.milliseconds);
    return () => clearTimeout(timer);
  }

  const stops = [
    effect(() => {
      const now = seat.shown.value?.screen;
      return now ? untracked(() => present(now)) : undefined;
    }),
    isHidden.subscribe((hidden) => hidden || seat.beat()),
  ];

  const playing = computed(() => {
    const { view: shown, seat: hers = 0 } = screen.value ?? {};
    const child = shown?.players[hers]?.person?.child;
    const what = shown && { children: child ? [child] : [], game: shown.game, lesson: shown.lesson?.id ?? null };
    return JSON.stringify(what && !shown.result ? { ...what, trouble: null } : null);
  });

  const controller: SeatController = {
    screen,
    shown: view,
    wantsBoard,
    showsBoard,
    pace,
    isBoardReady,
    isPaused: signal(false),
    isPointing: pointer.isPointing,
    mountBoard: (parent) => board.mount(parent),
    offerOnBoard: (controls) => board.offer(controls),
    sayAgain,
    send({ revision, command }) {
      pointer.noteDone();
      if (command.type === 'next' && view.peek()?.phase === 'call') pass();
      else seat.insist({ type: 'act', revision, command });
    },
  };
  return {
    ...controller,
    screenName: computed<'setup' | 'play' | 'result'>(() =>
      !screen.value ? 'setup' : screen.value.view.result ? 'result' : 'play',
    ),
    playing: computed(() => JSON.parse(playing.value) as Playing | null),
    close(): void {
      stops.forEach((stop) => stop());
      pointer.rest();
      sound.hush();
      seat.close();
    },
  };
}
