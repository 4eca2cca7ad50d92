import type { Kind } from '../../../learning/kinds';
import type { PromptSettings } from '../../../learning/prompt';
import { canBeAsked, fitFor, type Fit, type PromptSpec } from '../../../learning/prompt-spec';

const KINDS = {
  'sort-tokens': { skill: 'sort', level: 1, upTo: 3 },
  'spot-wrong': { skill: 'sort', level: 4, upTo: 4 },
  'count-right': { skill: 'count', level: 1, upTo: 3 },
  'count-wrong': { skill: 'count', level: 1, upTo: 3 },
  'count-dots': { skill: 'add', level: 1, upTo: 2 },
  'add-strengths': { skill: 'add', level: 3, upTo: 5 },
  'make-ten': { skill: 'add', level: 5, upTo: 5 },
  'three-strengths': { skill: 'add', level: 5, upTo: 5 },
  'pair-off': { skill: 'subtract', level: 2, upTo: 2 },
  'take-away': { skill: 'subtract', level: 3, upTo: 5 },
  'count-back': { skill: 'subtract', level: 4, upTo: 4 },
  'prince-hair': { skill: 'add', level: 1, upTo: 5 },
  'horse-hair': { skill: 'subtract', level: 2, upTo: 4 },
  'whole-score': { skill: 'add', level: 6, upTo: 6 },
  'best-potion': { skill: 'compare', level: 1, upTo: 5 },
  'winning-margin': { skill: 'compare', level: 5, upTo: 6 },
} as const satisfies Record<string, Omit<Kind, 'kind'>>;

export type ScoringKind = keyof typeof KINDS;

export const SCORING_KINDS: readonly Kind[] = Object.entries(KINDS).map(([kind, rest]) => ({ kind, ...rest }));

/** One step of the scoring. The steps follow from each other, so they are made in a row, and not chosen among. */
export interface Step {
  readonly kind: Kind;
  readonly spec: PromptSpec;
  readonly fit: Fit;
  readonly isOpen: boolean;
}

export function step(name: ScoringKind, settings: PromptSettings, make: (fit: Fit) => PromptSpec): Step {
  const kind = { kind: name, ...KINDS[name] };
  const fit = fitFor(kind, settings);
  const spec = make(fit);
  return { kind, spec, fit, isOpen: canBeAsked(spec, fit) };
}

/** A step that is only ever shown. */
export const fact = (shown: PromptSpec['fact'], numbers: readonly number[]) => (): PromptSpec => ({
  numbers,
  largest: 0,
  questions: [],
  fact: shown,
});

/** The potion is seen to have this strength once the step is done. */
export const reaching = (strength: number, { spec, ...rest }: Step): Step => ({
  ...rest,
  spec: { ...spec, fact: { ...spec.fact, marks: { ...spec.fact.marks, strength } } },
});
