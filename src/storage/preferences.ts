import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { KeyValue } from './key-value';

const KEY = 'preferences';
const volume = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 1);

// Every field falls back alone, so one bad or unknown value never costs the others.
const schema = v.looseObject({
  version: v.fallback(v.number(), 1),
  language: v.fallback(v.nullable(v.string()), null),
  prompts: v.fallback(v.boolean(), true),
  /** Seconds to call "Charming!". */
  challenge: v.fallback(v.union([v.pipe(v.number(), v.minValue(1), v.maxValue(60)), v.literal('untimed')]), 3),
  realDie: v.fallback(v.boolean(), false),
  whiteboard: v.fallback(v.boolean(), false),
  /** `tap`: nothing moves on until someone presses "next". */
  pace: v.fallback(v.picklist(['normal', 'slow', 'tap']), 'normal'),
  motion: v.fallback(v.boolean(), true),
  voiceVolume: volume,
  effectsVolume: volume,
  /** By language: a device voice's URI, or `clips`. A language that is left out gets the best at hand. */
  voices: v.fallback(v.record(v.string(), v.string()), {}),
  /** An adult has recorded lines here, and they are to be played. Without it, play never looks for any. */
  ownVoice: v.fallback(v.boolean(), false),
  /** Tutorials and demonstrations already given, as `child/topic`. */
  met: v.fallback(v.array(v.string()), []),
  lastChild: v.fallback(v.nullable(v.string()), null),
});

export type Preferences = Readonly<v.InferOutput<v.ObjectSchema<typeof schema.entries, undefined>>>;

export interface PreferenceStore {
  readonly current: Signal<Preferences>;
  change(changes: Partial<Preferences>): void;
}

export function openPreferences(storage: KeyValue): PreferenceStore {
  const current = signal(read(storage));
  return {
    current,
    change(changes) {
      // Read again first, to keep what another tab has changed.
      current.value = { ...read(storage), ...changes };
      storage.set(KEY, JSON.stringify(current.peek()));
    },
  };
}

function read(storage: KeyValue): Preferences {
  try {
    return v.parse(schema, JSON.parse(storage.get(KEY) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}
