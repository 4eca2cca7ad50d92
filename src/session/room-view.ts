import { AIDS } from '../activities/menu';
import { message } from '../learning/message';
import { lineUpAt, mayPass } from './line-up';
import type { Member } from './players';
import { maySolve } from './quiz';
import type { Session } from './state';
import { taskOf } from './tasks';
import type { Called, View } from './view';

const calledOf = ({ id, name, avatar }: Member): Called => ({ id, name, avatar });

/** Adds who is up and what the teacher may do. A result is the teams' own. */
export function withRoom(session: Session, view: View): View {
  const { room } = session.plan;
  if (!room) return view;
  const { seat, phase, tasks, result } = view;
  const lineUps = view.players.map((_, place) => (result ? [] : lineUpAt(session, place).map(calledOf)));
  const [called, behind] = lineUps[seat] ?? [];
  const rival = [...lineUps.slice(seat + 1), ...lineUps.slice(0, seat)].find(([first]) => first)?.[0];
  return {
    ...view,
    key: `${view.key} ${called?.id} ${view.prompt?.isExample}`,
    players: view.players.map((player, place) => ({
      ...player,
      ...(lineUps[place]?.[0] && { called: lineUps[place][0] }),
    })),
    ...(called &&
      tasks &&
      phase === 'intro' && { opening: null, display: { say: message('room:say.comeUp', { who: { seat } }) } }),
    room: {
      ...room,
      next: rival ?? behind ?? null,
      mayPass: mayPass(session, seat) && phase !== 'event',
      // A teaching aid has no answer.
      maySolve: maySolve(session) && !AIDS.includes(taskOf(session)?.form ?? ''),
    },
  };
}
