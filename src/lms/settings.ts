import type { Lesson } from '../course/lesson';
import { message, type Message } from '../learning/message';
import { loadWords } from '../i18n/index';
import { SettingError } from '../links/setting-error';
import { packageSettings } from './package-settings';

const SWITCH = new Map([
  ...['on', '', '1', 'true'].map((word) => [word, true] as const),
  ...['off', '0', 'false'].map((word) => [word, false] as const),
]);
const MAX_LEARNER_LENGTH = 64;
const LEARNER = new RegExp(`^[\\w.@-]{1,${MAX_LEARNER_LENGTH}}$`);

/** The URL settings that concern the page around the game. */
export interface HostSettings {
  readonly lock: boolean;
  readonly preview: boolean;
  readonly lesson: Lesson | null;
  /** The host's own id for the child. */
  readonly learner: string | null;
  /** The origin that messages go to and come from. */
  readonly origin: string | null;
}

export async function readHostSettings(query: URLSearchParams): Promise<HostSettings> {
  const problems: Message[] = [];

  function isOn(name: string): boolean {
    const given = query.get(name) ?? 'off';
    if (!SWITCH.has(given)) problems.push(message('share:setting.switch', { name, given: given.slice(0, 40) }));
    return SWITCH.get(given) ?? false;
  }

  async function lessonIn(text: string): Promise<Lesson | null> {
    const reading = (await import('../links/carried-lesson')).readCarriedLesson(text);
    if (!reading.ok) problems.push(...reading.problems);
    return reading.ok ? reading.lesson : null;
  }

  const custom = query.get('custom');
  const namesWhatToPlay = query.has('lesson') || query.has('game');
  const packaged = namesWhatToPlay ? null : (packageSettings()?.lesson ?? null);
  const settings = {
    lock: isOn('lock'),
    preview: isOn('preview'),
    lesson: custom === null ? packaged : await lessonIn(custom),
    learner: query.get('learner'),
    origin: originOf(query.get('host')),
  };

  if (settings.lock && !namesWhatToPlay && custom === null && !packaged)
    problems.push(message('share:setting.lockAlone'));
  if (settings.learner !== null && !LEARNER.test(settings.learner))
    problems.push(message('share:setting.learner', { max: MAX_LEARNER_LENGTH }));
  if (problems.length === 0) return settings;
  await loadWords('share', 'lesson-errors');
  throw new SettingError(problems);
}

/** The app words the refusal of a bad `host`; here it only must not become a target such as `*`. */
function originOf(address: string | null): string | null {
  try {
    const { protocol, origin } = new URL(address ?? '');
    return /^https?:$/.test(protocol) ? origin : null;
  } catch {
    return null;
  }
}
