import { TIME_UP, type LogEntry } from '../core/match';
import { isDemo } from './plan';
import { isPerson } from './players';
import { replaySegment } from './segments';
import { playerAt, segmentOf, type Session } from './state';

/**
 * Where in the log a child last chose something, or null if that cannot be taken back. A thrown die is no choice, but one
 * typed in is; and a secret that has been seen cannot be unseen.
 */
export function undoPoint(session: Session): number | null {
  if (session.isFinished || isDemo(segmentOf(session))) return null;
  const isChoice = (entry: LogEntry) =>
    entry !== TIME_UP &&
    isPerson(playerAt(session, entry.seat)) &&
    (entry.action.type === 'roll' ? 'value' in entry.action : entry.action.type !== 'drop');
  const point = session.log.map(isChoice).lastIndexOf(true);
  return point >= session.match.sealed ? point : null;
}

/** The dice come from the match's own stream, so whatever was rolled after the choice will be rolled again. */
export function undo(session: Session): Session | null {
  const point = undoPoint(session);
  if (point === null) return null;
  const undone = replaySegment({ ...session, log: session.log.slice(0, point) });
  return { ...undone, shown: undone.match.steps.length };
}
