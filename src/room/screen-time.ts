/** In milliseconds since 1970: when the group began at the screen, and when it was last seen there. */
export type Spell = readonly [since: number, latest: number];

/** As long as a movement break. */
const BREAK_MS = 2 * 60_000;

/** Time at the screen runs on from one task or game to the next, until the group has had a break from it. */
export const spellAt = (earlier: Spell | null, now: number): Spell =>
  earlier && now >= earlier[1] && now - earlier[1] < BREAK_MS ? [earlier[0], now] : [now, now];

export const minutesOf = ([since, latest]: Spell): number => (latest - since) / 60_000;
