import type { Attempt } from '../../learning/attempt';
import type { Lms } from './api';
import type { Dialect } from './dialects';

/** All that SCORM 2004 obliges an LMS to keep. Moodle's player for it also sends every one again with each commit. */
export const MAX_INTERACTIONS = 250;

/** A learner's interactions, which persist between launches. `used` is how many earlier launches have written. */
export function openInteractions(lms: Lms, dialect: Dialect, used: number) {
  let next = Number(lms.get('cmi.interactions._count')) || 0;
  // Moodle counts rows, so after a lost commit its count points at an answer. It refuses a jump, but any element will do
  // as a step. An LMS that counts none has started afresh.
  while (next > 0 && next < used && lms.set(`cmi.interactions.${next}.weighting`, '1')) next++;

  return {
    used: () => next,
    add(attempt: Attempt): void {
      if (next >= MAX_INTERACTIONS) return;
      const [accepted] = dialect
        .interaction(attempt)
        .map(([name, value]) => lms.set(`cmi.interactions.${next}.${name}`, value));
      if (accepted) next++;
    },
  };
}
