import { batch, effect, signal, untracked } from '@preact/signals';
import type { Seat } from '../../engine/seats';
import type { Narration } from '../../games/game';
import { delay, markBoardReady } from '../../platform/timing';
import { advance, type Command } from '../../sitting/advance';
import { beatOf } from '../../sitting/beat';
import { shotOf } from '../../sitting/screenplay';
import { partOf, playerAt, seatsOf, shownView, type Sitting } from '../../sitting/sitting';
import { hasMotion } from '../../ui/motion';
import type { Frame, Table } from '../../ui/play/table';
import type { Services } from '../../ui/services';
import { announce, sayFrame } from './announcer';
import { openBoard } from './board';
import { frameOf } from './frames';
import { openKeeper, type SittingLabel } from './keeper';
import { paceOf, type Pace } from './pace';
import { openPointer } from './pointer';
import { isHidden, openStopwatch } from './stopwatch';

/** Beats that pass unseen are taken in runs of this many, so that a table of bots cannot freeze the page. */
const LONGEST_RUN = 200;
const NEXT: Command = { type: 'next' };

/** Gives a sitting its clock, its board and its voice. Each command goes one way: advance, store, present. */
export function openTable(
  services: Services,
  opening: Sitting,
  label: SittingLabel,
  onError: (error: unknown) => void,
): Table {
  const { sound } = services;
  const keep = openKeeper(services, label);
  const board = openBoard({ motion: () => hasMotion(services), cue: (cue) => sound.cue(cue) }, onError);
  const stopwatch = openStopwatch();
  const pointer = openPointer(services, sayAgain);
  const isPaused = signal(false);

  let sitting = opening;
  let behindCurtain: Seat | null = null;
  let news: Narration[] = [];
  let isRunning = false;
  /** Rises with every change, so that a wait that has been overtaken does nothing when it ends. */
  let ticket = 0;

  const shoot = () => shotOf(sitting, beatOf(sitting), behindCurtain);
  const frame = signal<Frame>(frameOf(sitting, shoot(), 'tap', news, null));

  function apply(command: Command): void {
    const { beat, display } = shoot();
    if (command.type === 'next' && beat.kind === 'event' && display) news = [...news, display];
    sitting = advance(advance(sitting, { type: 'tick', seconds: stopwatch.lap() }), command);
    // The curtain stays up only while the same child goes straight on to another secret choice.
    const after = shoot();
    if (after.beat.kind !== 'event' ? after.seat !== behindCurtain || !after.decision?.secret : after.display)
      behindCurtain = null;
  }

  function present(previous: Frame | null): void {
    const mine = ++ticket;
    let shot = shoot();
    for (let run = 0; isRunning && run < LONGEST_RUN && paceOf(shot, services) === 'none'; run++) {
      apply(NEXT);
      shot = shoot();
    }
    keep(sitting);

    const pace = paceOf(shot, services);
    const next = frameOf(sitting, shot, pace, news, frame.peek());
    board.show(partOf(sitting).board, pictureOf(shownView(sitting), next));
    batch(() => {
      frame.value = next;
      if (isRunning) pointer.watch(next);
    });
    if (!isRunning) return;
    perform(next, pace, announce(sound, next, previous))
      .then((isOver) => {
        if (isOver && mine === ticket) step(NEXT);
      })
      .catch(onError);
  }

  /** Resolves when the beat has been acted out, to whether it is over without a tap. */
  async function perform({ beat }: Frame, pace: Pace, speech: Promise<void>): Promise<boolean> {
    const motion = beat.kind === 'event' ? board.play(beat.event, pictureOf(beat.after, null)) : null;
    if (pace === 'tap') return false;
    await Promise.all([
      motion,
      delay(pace === 'none' ? 0 : pace.milliseconds),
      pace !== 'none' && pace.forSpeech && speech,
    ]);
    return true;
  }

  const pictureOf = (view: unknown, shown: Frame | null) => ({
    view,
    marks: shown?.display?.marks ?? {},
    avatars: seatsOf(sitting).map((seat) => playerAt(sitting, seat).avatar),
  });

  function step(command: Command): void {
    apply(command);
    // An answer is stored before anything else happens: the next command forgets it.
    if (sitting.answer) keep(sitting);
    sitting = { ...sitting, answer: null };
    present(frame.peek());
  }

  function sayAgain(): void {
    void sayFrame(sound, frame.peek());
  }

  const stopWatching = effect(() => {
    const shouldRun = board.isReady.value && !isPaused.value && !isHidden.value;
    untracked(() => {
      isRunning = shouldRun;
      stopwatch.run(shouldRun);
      if (!shouldRun) {
        behindCurtain = null;
        pointer.rest();
        sound.hush();
      }
      present(null);
      if (board.isReady.peek()) markBoardReady();
    });
  });

  return {
    frame,
    isPaused,
    isPointing: pointer.isPointing,
    isBoardReady: board.isReady,
    mountBoard: (parent) => board.mount(parent),
    sayAgain,
    send(command) {
      if (command.type === 'move' || command.type === 'tap' || command.type === 'next') pointer.noteDone();
      if (command.type !== 'next') news = [];
      step(command);
    },
    liftCurtain() {
      pointer.noteDone();
      behindCurtain = frame.peek().seat;
      present(frame.peek());
    },
    close() {
      stopWatching();
      ticket++;
      pointer.rest();
      sound.hush();
    },
  };
}
