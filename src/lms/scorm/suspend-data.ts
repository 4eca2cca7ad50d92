import * as v from 'valibot';
import { squeeze, unsqueeze } from '../../links/squeeze';

/** SCORM 1.2 promises 4,096 characters, and the 3rd edition of 2004 more. */
const MAX_SUSPEND_DATA = 4096;
const MAX_BYTES = 200_000;

const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

const schema = v.object({
  version: v.literal(1),
  /** Moodle sends only changed values, also after a commit that was lost offline, so this makes each one differ. */
  counter: v.number(),
  learner: v.string(),
  /** How many have been written, of which some may not have arrived. */
  interactions: v.optional(v.pipe(v.number(), v.maxValue(10_000)), 0),
  /** Kept here as well, since Open edX gives back neither. */
  completed: v.boolean(),
  score: v.nullable(percent),
  /** Each lesson's best first-try score, and the answers so far in its unfinished session. */
  lessons: v.array(
    v.object({
      id: v.string(),
      best: v.nullable(percent),
      sitting: v.string(),
      answered: v.number(),
      firstTry: v.number(),
    }),
  ),
  /** Stored keys and values that may be lost, the most wanted first: the unfinished match, preferences, then her garden. */
  extras: v.array(v.tuple([v.string(), v.string()])),
});

export type Suspended = v.InferOutput<typeof schema>;

const FIRST_LAUNCH: Suspended = {
  version: 1,
  counter: 0,
  learner: '',
  interactions: 0,
  completed: false,
  score: null,
  lessons: [],
  extras: [],
};

export function readSuspended(text: string): Suspended {
  const result = v.safeParse(schema, text.length <= MAX_SUSPEND_DATA && unsqueeze(text, MAX_BYTES));
  return result.success ? result.output : FIRST_LAUNCH;
}

/** Always fits: what does not is left out, and never the levels, the lessons, the score or the status. */
export function writeSuspended(state: Suspended): string {
  const whole = squeeze(state);
  if (whole.length <= MAX_SUSPEND_DATA) return whole;
  const fits = (candidate: Suspended) => squeeze(candidate).length <= MAX_SUSPEND_DATA;
  const bare = { ...state, extras: [] };
  return squeeze(
    state.extras.reduce<Suspended>(
      (kept, extra) => {
        const more = { ...kept, extras: [...kept.extras, extra] };
        return fits(more) ? more : kept;
      },
      fits(bare) ? bare : { ...bare, lessons: [] },
    ),
  );
}
