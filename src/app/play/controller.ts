import { batch, effect, signal, untracked } from '@preact/signals';
import { noteActivity, noteStill } from '../../browser/activity';
import { delay, markBoardReady } from '../../browser/timing';
import { advance } from '../../session/advance';
import type { Request } from '../../session/commands';
import type { SessionEvent } from '../../session/events';
import type { Session } from '../../session/state';
import type { View } from '../../session/view';
import { viewFor } from '../../session/view-for';
import { NEXT, type Controller, type Pace } from '../../ui/child/play/controller';
import { hasMotion } from '../../ui/kit/motion';
import type { Services } from '../../ui/kit/services';
import { noteVanishing, wasJustTouched } from '../../ui/kit/tap-guard';
import { announce, sayView } from './announcer';
import { openBoard } from './board';
import { paceOf } from './pace';
import { openPointer } from './pointer';
import { openRecorder, type SessionLabel } from './recorder';
import { isHidden, openStopwatch } from './stopwatch';

/** Phases that pass unseen are taken in runs of this many, so that a table of bots cannot freeze the page. */
const LONGEST_RUN = 200;

export interface RunningSession extends Controller {
  /** The id under which it is saved now. */
  id(): string;
  state(): Session;
  close(): void;
}

const pictureOf = ({ players, display }: View, position: unknown) => ({
  view: position,
  marks: display?.marks ?? {},
  avatars: players.map(({ avatar }) => avatar),
  hats: players.map(({ isBot, person }) => (isBot ? undefined : person?.hat)),
});

/** Gives a session its clock, its board and its voice. Each command goes one way: advance, record, present. */
export function openController(
  services: Services,
  opening: Session,
  label: SessionLabel,
  onError: (error: unknown) => void,
): RunningSession {
  const { sound, preferences } = services;
  let state = opening;
  let unrecorded: SessionEvent[] = [];
  let isRunning = false;
  /** Rises with every change, so that a wait that has been overtaken does nothing when it ends. */
  let ticket = 0;

  const view = signal(viewFor(state, 'shared-screen'));
  const pace = signal<Pace>('tap');
  const isPaused = signal(false);
  const sayAgain = () => void sayView(sound, view.peek());
  const recorder = openRecorder(services, label, opening);
  const stopwatch = openStopwatch();
  const pointer = openPointer(services, sayAgain);
  // Nothing moves where the curtain would hide it.
  const motion = () => hasMotion(services) && view.peek().phase !== 'curtain';
  const board = openBoard({ motion, cue: (cue) => sound.cue(cue), renderer: services.settings.renderer }, onError);

  function apply({ revision = state.revision, ...request }: Omit<Request, 'revision'> & Partial<Request>): boolean {
    const outcome = advance(state, { ...request, revision });
    if ('refused' in outcome) return false;
    state = outcome.state;
    unrecorded.push(...outcome.events);
    return true;
  }

  function send(request: Request, isTimed = false): void {
    apply({ actor: 'table', command: { type: 'tick', seconds: stopwatch.lap() } });
    if (!apply(request)) return;
    // A button whose time has run out goes unpressed, and so do the other callers' when one finger is first.
    if (isTimed || (view.peek().phase === 'call' && wasJustTouched())) noteVanishing();
    present(view.peek());
  }

  function present(previous: View | null): void {
    const mine = ++ticket;
    let next = viewFor(state, 'shared-screen');
    for (let run = 0; run < LONGEST_RUN && isRunning && paceOf(next, services) === 'none'; run++) {
      apply(NEXT);
      next = viewFor(state, 'shared-screen');
    }
    recorder.record(state, unrecorded);
    unrecorded = [];

    batch(() => {
      view.value = next;
      pace.value = paceOf(next, services);
      if (isRunning) pointer.watch(next, pace.peek());
    });
    board.show(next.board.id, pictureOf(next, next.board.position));
    if (!isRunning) return;
    noteActivity();
    perform(next, pace.peek(), announce(sound, next, previous))
      .then((isOver) => {
        if (mine !== ticket) return;
        if (isOver) send({ ...NEXT, revision: next.revision }, true);
        else noteStill();
      })
      .catch(onError);
  }

  /** Resolves when the phase has been acted out, to whether it is over without a tap. */
  async function perform(shown: View, wait: Pace, speech: Promise<void>): Promise<boolean> {
    const acting = shown.event && board.play(shown.event.event, pictureOf(shown, shown.event.after));
    if (wait === 'tap') return false;
    await Promise.all([
      acting,
      delay(wait === 'none' ? 0 : wait.milliseconds),
      wait !== 'none' && wait.forSpeech && speech,
    ]);
    return true;
  }

  function rest(): void {
    ticket++;
    pointer.rest();
    sound.hush();
    noteStill();
  }

  const stopWatching = effect(() => {
    const shouldRun = board.isReady.value && !isPaused.value && !isHidden.value;
    untracked(() => {
      isRunning = shouldRun;
      stopwatch.run(shouldRun);
      // The adult changes this on the settings page, which is open only while play is paused.
      const { realDie } = preferences.current.peek();
      if (realDie !== state.realDie) apply({ actor: 'adult', command: { type: 'real-die', on: realDie } });
      if (!shouldRun && state.unveiled !== null) apply({ actor: 'table', command: { type: 'conceal' } });
      if (!shouldRun) rest();
      present(null);
      if (board.isReady.peek()) markBoardReady();
    });
  });

  return {
    view,
    pace,
    isPaused,
    isPointing: pointer.isPointing,
    isBoardReady: board.isReady,
    mountBoard: (parent) => board.mount(parent),
    offerOnBoard: (controls) => board.offer(controls),
    sayAgain,
    send(request) {
      if (request.actor !== 'adult') pointer.noteDone();
      send(request);
    },
    id: recorder.id,
    state: () => state,
    close() {
      stopWatching();
      rest();
    },
  };
}
