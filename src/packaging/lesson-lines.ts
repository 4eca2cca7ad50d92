// Which lines a lesson can say. Prompts are most of the voice, and only playing shows which of them a lesson asks.
import { ACTIVITY_IDS } from '../activities/menu';
import { AVATARS } from '../art/avatar-ids';
import { at, range } from '../core/lists';
import { pick, seededRng } from '../core/rng';
import { MAX_SEATS } from '../core/seats';
import type { Lesson } from '../course/lesson';
import { UNITS } from '../course/units';
import { MENU, traitsOf } from '../games/menu';
import { startingEstimates } from '../learning/estimates';
import type { KeyedMessage } from '../learning/message';
import { LEVELS, type Level } from '../learning/skills';
import { advance } from '../session/advance';
import { lessonPlan } from '../session/lesson-plan';
import type { Player } from '../session/players';
import { startSession } from '../session/segments';
import type { Session } from '../session/state';
import { viewFor } from '../session/view-for';
import type { LessonLines } from './clips';

const PLAYS_PER_LEVEL = 4;
/** Far more than a lesson of ten minutes takes. */
const MOST_STEPS = 4000;

/** The learner and the guests beside her take the first pictures. */
const UNSEATED = AVATARS.slice(MAX_SEATS).map((avatar) => `avatars:say.${avatar}`);

/** Only tasks say these, and each brings all its hints, so playing shows which are needed. */
const OF_TASKS = 'activities';
const TASKS_DONE = 'activities:say.allDone';
/** A package that is locked to its lesson has no way to the garden, the map or a class's pages. */
const UNREACHED = ['garden', 'course', 'classroom', 'room', 'goodbye', 'paper'];

/** Nor to the home screen or the choice of players. */
const BEFORE_PLAY = ['home', 'who', 'whoElse', 'picture', 'age', 'toys', ...UNITS.map(({ id }) => `unit.${id}`)].map(
  (line) => `app:say.${line}`,
);
/** A lesson has a worked example in their place. */
const TUTORIALS = MENU.map((game) => `play:say.tutorial.${game}`);
/** Only a game with hands has secrets and calls. */
const OF_HANDS = ['call', 'callLesson', 'curtain', 'lookAgain'].map((line) => `play:say.${line}`);
/** Said only where hands are secret, and there one or another in every play. */
const OF_SECRETS = ['play:say.curtain', 'play:say.call', 'play:say.callLesson', 'play:say.lookAgain'];
const NEXT = { actor: 'table', command: { type: 'next' } } as const;

/** Every state of one play by a child who presses at random, until the result or `MOST_STEPS`. */
export function* playAtRandom(lesson: Lesson, pinned: Level, seed: number): Generator<Session> {
  const child: Player = {
    kind: 'child',
    avatar: '',
    name: '',
    children: [],
    estimates: startingEstimates(null),
    pinned,
  };
  const bot: Player = { kind: 'bot', avatar: '', style: 'keen' };
  const rng = seededRng(seed);
  let state = startSession(
    lessonPlan(
      lesson,
      lesson.players.map((kind) => (kind === 'bot' ? bot : child)),
      seed,
    ),
  );
  for (let step = 0; step < MOST_STEPS; step++) {
    yield state;
    if (state.isFinished) return;
    const { phase, controls } = viewFor(state, 'shared-screen');
    const enabled = controls.filter(({ isEnabled }) => isEnabled);
    const { actor, command } =
      enabled.length === 0 || (phase === 'call' && rng.int(0, 3) > 0) ? NEXT : pick(enabled, rng);
    const outcome = advance(state, { actor, command, revision: state.revision });
    if ('refused' in outcome) return;
    state = outcome.state;
  }
}

/** The messages anywhere inside `value`, those that are set in others too. */
function messagesIn(value: unknown): KeyedMessage[] {
  if (typeof value !== 'object' || !value) return [];
  const inner = Object.values(value).flatMap(messagesIn);
  return 'key' in value ? [value as KeyedMessage, ...inner] : inner;
}

/** Plays at every level, since a child's own may be any. A prompt brings all its hints, whichever she needed. */
function listenTo(lesson: Lesson) {
  const heard = { asked: new Set<string>(), told: new Set<string>(), nearest: new Map<string, number>() };
  function note(said: unknown, keys: Set<string>, level: Level): void {
    for (const { key } of messagesIn(said)) {
      keys.add(key);
      heard.nearest.set(key, Math.min(heard.nearest.get(key) ?? Infinity, Math.abs(level - lesson.level)));
    }
  }
  for (const seed of range(1, PLAYS_PER_LEVEL * LEVELS.length)) {
    let last: Session | undefined;
    const level = at(LEVELS, seed % LEVELS.length);
    for (const state of playAtRandom(lesson, level, seed)) {
      const prompt = state.quiz?.state.prompt;
      if (prompt !== last?.quiz?.state.prompt) note(prompt, heard.asked, level);
      const view = viewFor(state, 'shared-screen');
      note([view.display?.say, view.result?.why], prompt ? heard.asked : heard.told, level);
      last = state;
    }
    if (!last?.isFinished) return null;
  }
  return heard;
}

/** Playing a lesson takes a second or so, and the form may pack one in several formats. */
const played = new WeakMap<Lesson, ReturnType<typeof listenTo>>();

const namespaceOf = (key: string) => key.slice(0, key.indexOf(':'));

/**
 * A lesson that is too long to play through keeps all the words of its game. With a `reach`, of its game's and its
 * activity's lines it keeps only those that were heard within so many levels of its own.
 */
export function linesOf(lesson: Lesson, reach?: number): LessonLines {
  const heard = played.get(lesson) ?? listenTo(lesson);
  played.set(lesson, heard);
  const { words: own, options } = traitsOf(lesson.game);
  const ownActivity = `${OF_TASKS}:say.${lesson.activity?.id ?? ''}.`;
  const unsaid = [
    ...UNSEATED,
    ...BEFORE_PLAY,
    ...TUTORIALS,
    ...(lesson.rollOff ? [] : ['play:say.rollOff']),
    ...(options.includes('openHands') ? [] : OF_HANDS),
  ];
  const otherGames = MENU.filter((game) => game !== lesson.game);
  const otherActivities = [...ACTIVITY_IDS, 'check'].filter((id) => id !== lesson.activity?.id);
  const otherWords = otherGames.flatMap((game) => traitsOf(game).words).filter((words) => !own.includes(words));
  const count = (keys: Set<string>, words: string) => [...keys].filter((key) => namespaceOf(key) === words).length;
  // The words of the game itself are kept whole, since some of its events are rare.
  const promptWords = heard ? own.filter((words) => count(heard.asked, words) >= count(heard.told, words)) : [];
  const hasSecrets = !heard || OF_SECRETS.some((key) => heard.told.has(key));
  const isLeftOut = (key: string) =>
    [...(lesson.activityOnly ? own : promptWords), ...otherWords, ...UNREACHED].includes(namespaceOf(key)) ||
    (namespaceOf(key) === OF_TASKS && key !== TASKS_DONE && (heard !== null || !key.startsWith(ownActivity))) ||
    [...otherGames, ...otherActivities].some((id) => key.split('.').includes(id)) ||
    (!hasSecrets && OF_SECRETS.includes(key)) ||
    unsaid.includes(key);
  function has(key: string): boolean {
    const distance = heard?.nearest.get(key);
    const isOfPlay = [...own, OF_TASKS].includes(namespaceOf(key)) && key !== TASKS_DONE;
    if (heard && reach !== undefined && isOfPlay) return distance !== undefined && distance <= reach;
    return distance !== undefined || !isLeftOut(key);
  }
  return { has };
}
