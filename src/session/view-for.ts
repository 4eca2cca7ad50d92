import { activityOf } from '../activities/menu';
import { at, last } from '../core/lists';
import { seatColour, type Seat } from '../core/seats';
import { GAME_IDS } from '../games/catalogue';
import { playerIcon } from '../learning/icons';
import { hintStepOf } from '../learning/ladder';
import { message } from '../learning/message';
import { answerControls, callControls, choiceControls, revealControl } from './controls';
import { limitOf } from './limit';
import { introduction, narrationOf, withGoal } from './narration';
import { phaseOf, type Phase } from './phase';
import { isDemo } from './plan';
import { creditedChild, isPerson } from './players';
import {
  gameOf,
  ownerAt,
  peopleSeats,
  placeAt,
  playerAt,
  seatsOf,
  segmentOf,
  shownView,
  tallyAt,
  type SeatedTask,
  type Session,
} from './state';
import { withRoom } from './room-view';
import { hasWorked, winnersOf, winsOf } from './summary';
import { taskCount } from './task-choice';
import { taskBoard, taskOf } from './tasks';
import { undoPoint } from './undo';
import type { LessonView, PlayerView, ResultView, View, Viewer } from './view';

export function viewFor(session: Session, viewer: Viewer): View {
  const { plan, quiz } = session;
  const phase = phaseOf(session);
  const task = taskOf(session);
  const shown = phaseView(session, phase, viewer);
  const hintStep = quiz && [quiz.prompt, quiz.state.question, quiz.state.given.flat().length, quiz.state.isLed];
  const view: View = {
    revision: session.revision,
    key: [session.segment, session.log.length + session.tasks.length, session.shown, shown.phase, hintStep].join(' '),
    seat: phase.seat,
    players: seatsOf(session).map((seat) => playerView(session, seat)),
    game: plan.game,
    scenery: task ? activityOf(task.form).game : (GAME_IDS.find((id) => id === plan.game) ?? at(GAME_IDS, 0)),
    rules: last(plan.segments).options.rules,
    lesson: plan.lesson && lessonView(plan.lesson),
    board: task ? taskBoard(session, task) : gameBoard(session),
    event: null,
    display: null,
    aside: null,
    news: session.news,
    controls: [],
    layout: 'picks',
    prompt: null,
    result: null,
    limit: limitOf(session),
    tasks: task ? tasksView(session, task) : null,
    opening: null,
    isDemo: isDemo(segmentOf(session)),

    canUndo: undoPoint(session) !== null,
    asksPrompts: session.prompts,
    ...shown,
  };
  const isHers = (actor: unknown) => viewer === 'shared-screen' || actor === viewer;
  return { ...withRoom(session, view), controls: view.controls.filter(({ actor }) => isHers(actor)) };
}

function gameBoard(session: Session): View['board'] {
  const position = shownView(session);
  return { id: segmentOf(session).board ?? 'roll-off', position, description: gameOf(session).describe(position) };
}

const tasksView = (session: Session, { isRight }: SeatedTask) => ({
  done: session.tasks.length - Number(isRight === undefined),
  all: Math.max(session.tasks.length, taskCount(session)),
});

function phaseView(session: Session, phase: Phase, viewer: Viewer): Partial<View> & Pick<View, 'phase'> {
  const { seat } = phase;
  switch (phase.kind) {
    case 'intro': {
      const isOpening = session.segment === 0 && session.plan.lesson !== null;
      const opening = isOpening ? (gameOf(session).goal?.(shownView(session)).figure ?? []) : null;
      return { phase: 'intro', display: introduction(session), opening };
    }
    case 'call-lesson':
      return { phase: 'event', display: { say: message('play:say.callLesson'), figure: callIcons(session, seat) } };
    case 'question': {
      const { state, isHelped } = phase.quiz;
      const step = hintStepOf(state);
      const { display, layout, inputKind, wrongTries, counted, isGuided, takesGesture } = step;
      const { skill } = state.prompt;
      const canCount = step.uncounted.length + state.touched.length > 0;
      const prompt = {
        skill,
        canCount,
        inputKind,
        wrongTries,
        counted,
        isGuided,
        takesGesture,
        isHelped,
        isExample: state.isExample,
      };
      // A new prompt leaves nothing of what came before it.
      return { phase: 'question', display, layout, prompt, controls: answerControls(step, seat), news: [] };
    }
    case 'conclusion': {
      const { conclusion, questions, isUnaided } = phase.quiz.state.prompt;
      return { phase: questions.length > 0 && !isUnaided ? 'praise' : 'fact', display: conclusion };
    }
    case 'event': {
      const { event, after } = phase;
      return { phase: 'event', event: { event, after }, display: narrationOf(session, phase) };
    }
    case 'choice':
      return choiceView(session, phase, viewer);
    case 'call': {
      const display = phase.callers.length > 0 ? { say: message('play:say.call') } : null;
      return { phase: 'call', display, controls: callControls(phase) };
    }
    case 'bot':
      return { phase: 'wait', display: withGoal(session, null) };
    case 'result':
      return { phase: 'result', result: resultView(session) };
  }
}

const callIcons = (session: Session, holder: Seat) =>
  peopleSeats(session).flatMap((seat) => (seat === holder ? [] : playerIcon(seat)));

function resultView(session: Session): ResultView {
  const [outcome, another] = session.outcomes;
  const ending = outcome && !another ? gameOf(session).ending?.(shownView(session), outcome) : undefined;
  const winners = winnersOf(session);
  const why = winners.length === 0 ? null : (ending?.say ?? message('play:say.mostWins'));
  const workers = seatsOf(session).filter((seat) => hasWorked(session, placeAt(session, seat)));
  return {
    hasGame: outcome !== undefined,
    workers,
    winners,
    why,
    wins: winsOf(session),
    holdings: ending?.holdings ?? null,
    points: ending?.points ?? null,
  };
}

function choiceView(session: Session, phase: Extract<Phase, { kind: 'choice' }>, viewer: Viewer) {
  const { seat } = phase;
  const decision = phase.decision();
  const { say, figure, marks, aside = null, secret } = decision;
  const isAlone = peopleSeats(session).length === 1;
  const isUnveiled = viewer === 'shared-screen' && (isAlone || session.unveiled === seat);
  if (!secret || viewer === seat || isUnveiled) {
    const controls = choiceControls(session, decision, seat);
    return { phase: 'choice', display: withGoal(session, { say, figure, marks }), aside, controls } as const;
  }
  if (viewer !== 'shared-screen') return { phase: 'wait' } as const;
  const display = { say: message('play:say.curtain', { who: { seat } }), figure: [playerIcon(seat)] };
  return { phase: 'curtain', display, controls: [revealControl(seat)] } as const;
}

function playerView(session: Session, seat: Seat): PlayerView {
  const player = playerAt(session, seat);
  const owner = ownerAt(session, seat);
  const { pinned = null, asked: answered = 0 } = tallyAt(session, seat) ?? {};
  const { avatar } = owner;
  return {
    name: isPerson(player) ? player.name : '',
    avatar: player.avatar,
    colour: gameOf(session).traits?.hasSeatColours ? seatColour(session.seating.length, seat) : null,
    isBot: !isPerson(player),
    person: isPerson(owner)
      ? {
          name: owner.name,
          avatar,
          ...(owner.hat && { hat: owner.hat }),
          child: creditedChild(owner),
          pinned,
          answered,
        }
      : null,
  };
}

const lessonView = ({ id, title, goal, adultSays, followUp, curriculum, sticker }: LessonView): LessonView => ({
  id,
  title,
  goal,
  adultSays,
  followUp,
  curriculum,
  sticker,
});
