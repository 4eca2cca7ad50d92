import { at } from '../core/lists';
import type { BotStyle } from '../games/options';
import { estimatesAt, overallLevel, startingEstimates } from '../learning/estimates';
import type { Progress } from '../learning/progress';
import { bySkill, type Level } from '../learning/skills';
import type { Player } from './players';

/** Who has been chosen for a seat. */
export type SeatChoice =
  | { readonly kind: 'child'; readonly id: string }
  | { readonly kind: 'guest' }
  | { readonly kind: 'team'; readonly members: readonly string[] }
  | { readonly kind: 'bot'; readonly style: BotStyle };

export interface Wardrobe {
  readonly guest: readonly string[];
  readonly team: readonly string[];
  readonly bot: readonly string[];
}

export interface Seating {
  readonly progress: Progress;
  /** The avatars from which those without their own are dressed. */
  readonly wardrobe: Wardrobe;
  /** Where someone with no history starts. */
  readonly startLevel: Level | null;
  /** Overrides each child's own pinned level. */
  readonly pinned: Level | null;
}

export const childrenIn = (choices: readonly SeatChoice[]): string[] =>
  choices.flatMap((choice) => (choice.kind === 'child' ? choice.id : choice.kind === 'team' ? choice.members : []));

export const choicesOf = (players: readonly Player[]): SeatChoice[] =>
  players.map((player) => {
    if (player.kind === 'bot') return { kind: 'bot', style: player.style };
    if (player.kind === 'team') return { kind: 'team', members: player.children };
    const [id] = player.children;
    return id === undefined ? { kind: 'guest' } : { kind: 'child', id };
  });

/** A stored name begins with the given one. */
export const givenName = (name: string): string => name.trim().replace(/\s.*/, '');

/** No two at the table wear the same picture, unless two children have chosen the same. */
export function seatPlayers(choices: readonly SeatChoice[], seating: Seating): Player[] {
  const { progress, wardrobe, startLevel, pinned } = seating;
  const stored = (id: string) => progress.children().find((child) => child.id === id);
  const worn = childrenIn(choices).map((id) => stored(id)?.avatar);
  const dress = (avatars: readonly string[]) => {
    const avatar = avatars.find((each) => !worn.includes(each)) ?? at(avatars, 0);
    worn.push(avatar);
    return avatar;
  };
  const fresh = startLevel === null ? startingEstimates(null) : estimatesAt(bySkill(() => startLevel));
  const stranger = { name: '', children: [], estimates: fresh, pinned };

  return choices.map((choice): Player => {
    if (choice.kind === 'bot') return { ...choice, avatar: dress(wardrobe.bot) };
    if (choice.kind === 'team') {
      // A team is asked what its youngest member can answer.
      const members = choice.members.map((id) => progress.estimates(id));
      const [estimates = fresh] = members.sort((a, b) => overallLevel(a) - overallLevel(b));
      return { ...stranger, kind: 'team', avatar: dress(wardrobe.team), children: choice.members, estimates };
    }
    const child = choice.kind === 'child' ? stored(choice.id) : undefined;
    if (!child) return { ...stranger, kind: 'child', avatar: dress(wardrobe.guest) };
    const known = progress.estimates(child.id);
    const isUnknown = child.age === null && JSON.stringify(known) === JSON.stringify(startingEstimates(null));
    const { id, avatar, name, pinnedLevel } = child;
    return {
      kind: 'child',
      avatar,
      name: givenName(name),
      children: [id],
      estimates: isUnknown ? fresh : known,
      pinned: pinned ?? pinnedLevel,
    };
  });
}
