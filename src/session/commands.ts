import * as v from 'valibot';
import { MAX_SEATS, type Seat } from '../core/seats';
import { LEVELS } from '../learning/skills';

const seat = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEATS - 1));

/** A key, or a gesture: at most a long stroke, in whole hundredths of its slate. */
export const tapSchema = v.union([
  v.number(),
  v.literal('done'),
  v.pipe(v.array(v.pipe(v.number(), v.integer())), v.maxLength(128)),
]);

const command = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields });

/** A command may come from another device, so its shape is checked before anything reads it. */
export const commandSchema = v.variant('type', [
  command('move', { action: v.looseObject({ type: v.string() }) }),
  command('tap', { tap: tapSchema }),
  /** Counts one of a question's things, or shows them again. It is no answer. */
  command('touch', { spot: v.string() }),
  /** Lifts the curtain from her secret choice. */
  command('reveal', {}),
  /** Ends a phase that needs no answer. */
  command('next', {}),
  /** Leaves a tutorial or a worked example. */
  command('skip', {}),

  command('conceal', {}),
  /** Seconds of play that have passed. It is the one command that neither needs nor changes the revision. */
  command('tick', { seconds: v.pipe(v.number(), v.finite(), v.minValue(0)) }),

  command('undo', {}),
  /** Marks the open prompt as answered with her help, or takes the mark off. */
  command('helped', {}),
  /** Shows a task's answer, or turns a game's question into a worked example. It records nothing. */
  command('solve', {}),
  /** The next in her team's line-up takes the turn of the child who was called. */
  command('pass', { isAway: v.boolean() }),
  command('prompts', { on: v.boolean() }),
  command('real-die', { on: v.boolean() }),
  command('pin', { seat, level: v.nullable(v.picklist(LEVELS)) }),
  command('hand-to-bot', { seat, avatar: v.string() }),
  command('take-back', { seat }),
]);

export type Command = Readonly<v.InferOutput<typeof commandSchema>>;

/** `table` is the screen that runs the match and owns its clock. */
export type Actor = Seat | 'table' | 'adult';

export interface Request {
  readonly actor: Actor;
  /** That of the view that the actor saw. */
  readonly revision: number;
  readonly command: Command;
}

export interface Refusal {
  /** `unknown`: no such command. `stale`: the screen has moved on. `forbidden`: not this actor's to send. */
  readonly refused: 'unknown' | 'stale' | 'forbidden' | 'illegal';
}
