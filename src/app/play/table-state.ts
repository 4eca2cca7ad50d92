import type { Seat } from '../../core/seats';
import type { Narration } from '../../games/game';
import { advance, type Command } from '../../session/advance';
import { beatOf } from '../../session/phase';
import { shotOf, type Shot } from '../../session/screenplay';
import type { Sitting } from '../../session/state';

/** A sitting, with what belongs to this table alone and is never stored. */
export interface TableState {
  readonly sitting: Sitting;
  readonly shot: Shot;
  /** The seat whose child has lifted the curtain. */
  readonly behindCurtain: Seat | null;
  /** The events since a child last tapped. */
  readonly news: readonly Narration[];
}

export const stateOf = (sitting: Sitting, behindCurtain: Seat | null, news: readonly Narration[]): TableState => ({
  sitting,
  shot: shotOf(sitting, beatOf(sitting), behindCurtain),
  behindCurtain,
  news,
});

/** `seconds` have been played since the last command. */
export function stateAfter({ sitting, shot, behindCurtain, news }: TableState, command: Command, seconds: number) {
  const told = shot.beat.kind === 'event' && shot.display ? [...news, shot.display] : news;
  const advanced = advance(advance(sitting, { type: 'tick', seconds }), command);
  const next = stateOf(advanced, behindCurtain, command.type === 'next' ? told : []);
  return staysBehindCurtain(next) ? next : { ...next, behindCurtain: null };
}

/** The curtain stays up only while the same child goes straight on to another secret choice. */
const staysBehindCurtain = ({ shot, behindCurtain }: TableState): boolean =>
  shot.beat.kind === 'event' ? !shot.display : shot.seat === behindCurtain && Boolean(shot.decision?.secret);
