import { update } from '../core/lists';
import { answerTypeOf, type Answer } from '../learning/answers';
import type { Result } from '../learning/attempt';
import { text } from '../learning/icons';
import { beginPrompt, hintStepOf, isAnswered } from '../learning/ladder';
import { message } from '../learning/message';
import type { Person } from './players';
import { placeAt, tallyAt, type Session } from './state';
import type { Vote, VoteCount } from './tablet-views';

// "Everyone answers": the question at the big screen is copied for each child, who has one try at it on her own tablet.

const pointOf = ({ segment, log, shown, tasks }: Session) => [segment, log.length, shown, tasks.length, ''].join(' ');

/** Tells one question of a session from any other. Null while none is waiting for its answer. */
export function openQuestion(session: Session): string | null {
  const { quiz, isBegun, isFinished } = session;
  if (!quiz || !isBegun || isFinished || quiz.state.isExample || isAnswered(quiz.state)) return null;
  return `${pointOf(session)}${quiz.prompt}`;
}

/** Whether the table is still at the task or the move that this question was about. */
export const isStillAbout = (session: Session, question: string): boolean =>
  session.quiz !== null && question.startsWith(pointOf(session));

/** Her own copy of the open question. It gives no hint and no verdict, which would be all round the room at once. */
export function copyFor(
  session: Session,
  who: Pick<Person, 'avatar' | 'name' | 'children'>,
  revision: number,
): Session {
  const { quiz, plan } = session;
  const tally = quiz && tallyAt(session, quiz.seat);
  if (!quiz || !tally) throw new Error('No question is open');
  const { estimates, pinned } = tally;
  const prompt = { ...quiz.state.prompt, isUnaided: true, conclusion: { say: message('activities:say.thanks') } };
  const players = update(plan.players, placeAt(session, quiz.seat), () => ({
    ...who,
    kind: 'child' as const,
    estimates,
    pinned,
  }));
  return {
    ...session,
    revision,
    plan: { ...plan, players, room: undefined },
    pastQuizzes: [],
    quiz: { ...quiz, taps: [], isHelped: false, state: beginPrompt(prompt) },
  };
}

export function voteOf({ quiz }: Session, { outcome }: Result): Vote {
  const isRight = outcome === 'first-try';
  const [question, another] = quiz?.state.prompt.questions ?? [];
  const answer: Answer | undefined = quiz?.state.given[0]?.[0];
  const unpictured = { icons: [], order: Number(!isRight), isRight };
  if (!quiz || !question || another || answer === undefined) return unpictured;
  const order = answerTypeOf(question.input).summary(answer);
  if (question.input.kind !== 'choice')
    return typeof answer === 'number' ? { icons: [text(String(answer))], order, isRight } : unpictured;
  const { icons = [] } = hintStepOf(beginPrompt(quiz.state.prompt)).keys.find(({ tap }) => tap === answer) ?? {};
  return icons.length > 0 ? { icons, order, isRight } : unpictured;
}

/** Like answers together, in order. */
export function countVotes(votes: readonly Vote[]): VoteCount[] {
  const groups = new Map<string, VoteCount>();
  for (const vote of votes) {
    const key = JSON.stringify(vote);
    groups.set(key, { ...vote, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].sort((a, b) => a.order - b.order);
}
