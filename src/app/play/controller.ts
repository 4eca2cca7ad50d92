import { batch, effect, signal, untracked } from '@preact/signals';
import { noteActivity, noteStill } from '../../browser/activity';
import { delay, markBoardReady } from '../../browser/timing';
import type { Seat } from '../../core/seats';
import { advance } from '../../session/advance';
import type { Request } from '../../session/commands';
import type { SessionEvent } from '../../session/events';
import { tableView } from '../../session/own-tablets';
import type { Session } from '../../session/state';
import type { View } from '../../session/view';
import { viewFor } from '../../session/view-for';
import { NEXT, type Controller, type Pace, type TabletParts } from '../../ui/child/play/controller';
import { hasMotion } from '../../ui/kit/motion';
import type { Services } from '../../ui/kit/services';
import { noteVanishing, wasJustTouched } from '../../ui/kit/tap-guard';
import { announce, sayView } from './announcer';
import { openBoard, pictureOf } from './board';
import { paceOf } from './pace';
import { openPointer } from './pointer';
import { openRecorder, type SessionLabel } from './recorder';
import { isHidden, openStopwatch } from './stopwatch';

/** Phases that pass unseen are taken in runs of this many, so that a table of bots cannot freeze the page. */
const LONGEST_RUN = 200;

/** However slow a tablet's line, the others do not wait longer than this for the end of her time to call. */
const LONGEST_CALL_WAIT = 20_000;

/** The seats that are played on other devices. */
export interface Tablets extends TabletParts {
  away(session: Session): readonly Seat[];
  /** Resolves once each caller among them has had her whole time, which her own tablet counts. */
  readonly untilPassed?: (session: Session) => Promise<void>;
}

export interface RunningSession extends Controller {
  /** Call it again whenever a seat moves. */
  share(tablets: Tablets): void;
  /** The id under which it is saved now. */
  id(): string;
  state(): Session;
  close(): void;
}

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
  let tablets: Tablets | null = null;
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

    const wait = paceOf(next, services);
    if (tablets) next = tableView(state, tablets.away(state));

    batch(() => {
      view.value = next;
      pace.value = wait;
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
    const untilPassed = shown.phase === 'call' ? tablets?.untilPassed : undefined;
    // With no countdown, the token drops once every tablet has let it, unless a caller at the table has yet to.
    const isUntimed = wait === 'tap';
    if (isUntimed && !(untilPassed && shown.controls.length === 0)) return false;
    await Promise.all([
      acting,
      delay(typeof wait === 'string' ? 0 : wait.milliseconds),
      typeof wait !== 'string' && wait.forSpeech && speech,
    ]);
    if (untilPassed && shown.revision === state.revision)
      await Promise.race([untilPassed(state), ...(isUntimed ? [] : [delay(LONGEST_CALL_WAIT)])]);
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
    share(now) {
      tablets = now;
      present(view.peek());
    },
    tabletParts: () => tablets,
    id: recorder.id,
    state: () => state,
    close() {
      stopWatching();
      rest();
    },
  };
}
