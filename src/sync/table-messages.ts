import * as v from 'valibot';

// What a table and its seats say to each other, as JSON texts that the server passes on unread.

const text = v.pipe(v.string(), v.maxLength(200));

export const MOST_CHAIRS = 100;

const chair = v.object({
  avatar: text,
  name: text,
  /** `empty`: it waits for any child of the class. `open`: a guest's or a team's. `closed`: a robot's, or kept at the table. */
  kind: v.picklist(['empty', 'child', 'open', 'closed']),
  /** The device that plays it. */
  holder: v.nullable(text),
  /** It is closed because an adult has it played at the table. */
  isKept: v.optional(v.boolean()),
});

/** What the room is shown of a table. It names no record, since a guest sees it too. */
const card = v.object({
  game: text,
  chairs: v.pipe(v.array(chair), v.maxLength(MOST_CHAIRS)),
  /** The teacher is asking the whole room, so every tablet opens it unasked. */
  isForAll: v.optional(v.boolean()),
});
export type Card = v.InferOutput<typeof card>;
export type Chair = Card['chairs'][number];

const toTable = v.variant('type', [
  v.object({ type: v.literal('sit'), place: v.number() }),
  /** Takes an empty chair. Null is a guest. */
  v.object({ type: v.literal('sit-as'), child: v.nullable(text) }),
  v.object({ type: v.literal('leave') }),
  /** From the teacher alone: frees a seat for another tablet, or keeps it at the table. */
  v.object({ type: v.literal('move'), place: v.number(), isKept: v.boolean() }),
  /** Sent every little while, with the serial of what the seat is showing. */
  v.object({ type: v.literal('here'), serial: v.nullable(v.number()) }),
  /** It names no seat: the table knows which one its sender holds. The session checks the command. */
  v.object({ type: v.literal('act'), revision: v.number(), command: v.unknown() }),
  /** She has had all her time to call. */
  v.object({ type: v.literal('pass'), serial: v.number() }),
]);
export type ToTable = v.InferOutput<typeof toTable>;

/** `serial` rises with each screen, also across a reload of the table, so that a late one can be told. */
export interface ToSeat<Screen> {
  readonly serial: number;
  readonly screen: Screen;
}

const reader =
  <T>(schema: v.GenericSchema<unknown, T>) =>
  (json: string): T | null => {
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
    return success ? output : null;
  };

export const readCard = reader(card);
export const readToTable = reader(toTable);
export const readToSeat = reader(v.object({ serial: v.number(), screen: v.unknown() }));

/** A table shows its card, and a seat says that it is there, this often. */
export const BEAT_MS = 2000;
/** After this long without a word, either is taken to be asleep or cut off. */
export const SILENCE_MS = 8000;
