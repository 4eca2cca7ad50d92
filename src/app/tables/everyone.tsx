import { signal } from '@preact/signals';
import * as v from 'valibot';
import { AVATARS } from '../../art/avatars';
import { at } from '../../core/lists';
import { saveGame } from '../../progress/garden';
import { DEVICE } from '../../progress/records/texts';
import { isOneProblem } from '../../room/room-plan';
import { advance } from '../../session/advance';
import type { Command } from '../../session/commands';
import { copyFor, countVotes, isStillAbout, openQuestion, voteOf } from '../../session/everyone';
import { seatView } from '../../session/own-tablets';
import { givenName } from '../../session/seating';
import { seatsOf, type Session } from '../../session/state';
import type { Vote } from '../../session/tablet-views';
import { epochSeconds } from '../../storage/saved-matches';
import { MOST_CHAIRS } from '../../sync/table-messages';
import type { SharedTable } from '../../ui/child/classroom/invitation';
import { Votes } from '../../ui/child/classroom/votes';
import type { Services } from '../../ui/kit/services';
import type { RunningSession } from '../play/controller';
import { isRunning, type Sharing } from './sharing';

/** Far more than any question has taps, so that no tap at one can pass for a tap at the next. */
const REVISIONS_A_QUESTION = 1000;

const KEY = `${DEVICE}::everyone`;
const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    match: v.string(),
    table: v.string(),
    /** By place: a stored child, or null for a guest. */
    children: v.array(v.nullable(v.string())),
    question: v.nullable(v.string()),
    /** Counts the questions, and is the index of their answers. */
    index: v.number(),
    /** By place. */
    votes: v.array(v.nullable(v.custom<Vote>((vote) => typeof vote === 'object'))),
  }),
);
type Round = v.InferOutput<typeof stored>;

/** The big screen holds a copy of its question for each child, and records her answer, so a reload asks nobody twice. */
export function askEveryone({ progress, storage }: Services, controller: RunningSession, table: SharedTable): Sharing {
  const match = controller.id();
  const { success, output } = v.safeParse(stored, storage.get(KEY));
  // The children keep their places for as long as the table stays open.
  const { children = [], index = 0 } = success && output.table === table.name ? output : {};
  const round = signal<Round>(
    success && output.match === match
      ? output
      : { match, table: table.name, children, question: null, index, votes: [] },
  );
  function change(changes: Partial<Round>): void {
    round.value = { ...round.peek(), ...changes };
    storage.set(KEY, JSON.stringify(round.peek()));
  }

  function visitOf(child: string) {
    const { plan, isFinished: completed } = controller.state();
    const lesson = plan.lesson?.id ?? null;
    return { session: `${match}-all`, child, at: epochSeconds(), seconds: 0, game: plan.game, lesson, completed };
  }

  const copies = new Map<number, Session>();
  const isOpen = () => openQuestion(controller.state()) !== null;

  function who(place: number) {
    const child = progress.children().find(({ id }) => id === round.peek().children[place]);
    if (!child) return { avatar: at(AVATARS, place % AVATARS.length), name: '', children: [] };
    return { avatar: child.avatar, name: givenName(child.name), children: [child.id] };
  }

  /** Null while there is nothing for her to answer. */
  function copyAt(place: number): Session | null {
    const { index, votes } = round.peek();
    if (isOpen() && !votes[place] && !copies.has(place))
      copies.set(place, copyFor(controller.state(), who(place), index * REVISIONS_A_QUESTION));
    return (isOpen() && copies.get(place)) || null;
  }

  function act(place: number, revision: number, command: unknown): void {
    const copy = copyAt(place);
    if (!copy?.quiz || round.peek().votes[place] || !isRunning(controller)) return;
    const outcome = advance(copy, { actor: copy.quiz.seat, revision, command: command as Command });
    if ('refused' in outcome) return;
    copies.set(place, outcome.state);
    for (const { result } of outcome.events.filter((event) => event.type === 'answered')) {
      const { index, votes, children } = round.peek();
      for (const child of who(place).children) {
        const visit = visitOf(child);
        progress.saveVisit(visit);
        progress.addAttempt({ ...result, session: visit.session, child, at: visit.at, index });
      }
      change({
        votes: children.map((_, other) => (other === place ? voteOf(outcome.state, result) : (votes[other] ?? null))),
      });
    }
    table.publish(place);
  }

  function RoomVotes() {
    const { votes, children, question } = round.value;
    const { phase } = controller.view.value;
    const given = votes.filter((vote) => vote !== null);
    const holders = table.holders.value;
    const waiting = children.filter((_, place) => holders[place] && !votes[place]).length;
    if (phase === 'intro' || question === null || !isStillAbout(controller.state(), question))
      return <Votes answered={0} waiting={holders.filter(Boolean).length} groups={null} />;
    const isOver = given.length > 0 && (waiting === 0 || !isOpen());
    return (
      <Votes
        answered={given.length}
        waiting={waiting}
        groups={isOver ? countVotes(given) : null}
        isRevealed={!isOpen()}
      />
    );
  }

  return {
    occasion: {
      game: controller.view.peek().game,
      isForAll: true,
      chairs: () => [
        ...round
          .peek()
          .children.map((id, place) => ({ ...who(place), id: String(place), kind: id ? 'child' : 'open' }) as const),
        { id: 'anyone', avatar: '', name: '', kind: 'empty' },
      ],
      fill(id) {
        const { children } = round.peek();
        if (id !== null && children.includes(id)) return children.indexOf(id);
        if (
          children.length + 1 >= MOST_CHAIRS ||
          (id !== null && !progress.children().some((child) => child.id === id))
        )
          return -1;
        change({ children: [...children, id] });
        return children.length;
      },
      screenFor(place) {
        const copy = copyAt(place);
        const standing = { isRunning: isRunning(controller), isPaused: controller.isPaused.peek(), isUnspoken: false };
        return copy?.quiz
          ? { ...seatView(copy, copy.quiz.seat), ...standing, pace: { milliseconds: 0, forSpeech: false } }
          : null;
      },
      act,
    },
    tablets: { away: (session) => (openQuestion(session) ? seatsOf(session) : []), Votes: RoomVotes },
    beforePublishing() {
      // One problem is no lesson or game, and brings no present.
      if (controller.state().isFinished && !isOneProblem(controller.state().plan))
        for (const child of round.peek().children.flatMap((_, place) => who(place).children))
          saveGame(progress, visitOf(child));
      const question = openQuestion(controller.state());
      if (question === null || question === round.peek().question) return;
      copies.clear();
      change({ question, index: round.peek().index + 1, votes: [] });
    },
  };
}
