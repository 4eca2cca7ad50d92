import { batch, effect, signal, untracked } from '@preact/signals';
import { noteActivity } from '../../browser/activity';
import { delay, markBoardReady } from '../../browser/timing';
import type { Command } from '../../session/advance';
import { partOf, shownView, type Sitting } from '../../session/state';
import { hasMotion } from '../../ui/kit/motion';
import type { Frame, Table } from '../../ui/child/play/table';
import type { Services } from '../../ui/kit/services';
import { announce, sayFrame } from './announcer';
import { openBoard } from './board';
import { frameOf, pictureOf } from './frames';
import { openKeeper, type SittingLabel } from './keeper';
import { paceOf, type Pace } from './pace';
import { openPointer } from './pointer';
import { isHidden, openStopwatch } from './stopwatch';
import { stateAfter, stateOf } from './table-state';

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
  // Nothing moves where the curtain would hide it.
  const motion = () => hasMotion(services) && !state.shot.isCurtained;
  const board = openBoard({ motion, cue: (cue) => sound.cue(cue) }, onError);
  const stopwatch = openStopwatch();
  const pointer = openPointer(services, sayAgain);
  const isPaused = signal(false);

  let state = stateOf(opening, null, []);
  let isRunning = false;
  /** Rises with every change, so that a wait that has been overtaken does nothing when it ends. */
  let ticket = 0;
  const frame = signal<Frame>(frameOf(state, 'tap', null));

  /** An answer is stored before anything else happens: the next command forgets it. */
  const passesUnseen = () => isRunning && !state.sitting.answer && paceOf(state.shot, services) === 'none';

  function present(previous: Frame | null): void {
    const mine = ++ticket;
    for (let run = 0; run < LONGEST_RUN && passesUnseen(); run++) state = stateAfter(state, NEXT, stopwatch.lap());
    keep(state.sitting);
    state = { ...state, sitting: { ...state.sitting, answer: null } };

    const pace = paceOf(state.shot, services);
    const next = frameOf(state, pace, frame.peek());
    board.show(partOf(next.sitting).board, pictureOf(next.sitting, shownView(next.sitting), next.display?.marks));
    batch(() => {
      frame.value = next;
      if (isRunning) pointer.watch(next);
    });
    if (!isRunning) return;
    noteActivity();
    perform(next, pace, announce(sound, next, previous))
      .then(async (isOver) => {
        const isDue = () => isOver && mine === ticket;
        if (isDue() && hasMotion(services)) await board.rest();
        if (isDue()) step(NEXT);
      })
      .catch(onError);
  }

  /** Resolves when the beat has been acted out, to whether it is over without a tap. */
  async function perform({ beat, sitting }: Frame, pace: Pace, speech: Promise<void>): Promise<boolean> {
    const acting = beat.kind === 'event' ? board.play(beat.event, pictureOf(sitting, beat.after)) : null;
    if (pace === 'tap') return false;
    await Promise.all([
      acting,
      delay(pace === 'none' ? 0 : pace.milliseconds),
      pace !== 'none' && pace.forSpeech && speech,
    ]);
    return true;
  }

  function step(command: Command): void {
    state = stateAfter(state, command, stopwatch.lap());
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
        state = stateOf(state.sitting, null, state.news);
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
      step(command);
    },
    liftCurtain() {
      pointer.noteDone();
      state = stateOf(state.sitting, state.shot.seat, state.news);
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
