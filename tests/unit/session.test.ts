import { describe, expect, test } from 'vitest';
import { pick, seededRng } from '../../src/core/rng';
import { DEFAULT_OPTIONS, GAME_IDS } from '../../src/games/options';
import { startingEstimates } from '../../src/learning/estimates';
import { LESSONS } from '../../src/files/shipped-lessons';
import { advance } from '../../src/session/advance';
import { beatOf } from '../../src/session/phase';
import { startSitting } from '../../src/session/segments';
import { freePlayPlan, lessonPlan, rematchPlan } from '../../src/session/plan';
import { answerCount } from '../../src/session/quiz';
import { shownState } from '../../src/session/state';
import { resumeSitting, storyOf } from '../../src/session/saved-session';

const CHILD = { kind: 'child', avatar: 'fox', name: '', children: [], estimates: startingEstimates(6), pinned: null };
const BOT = { kind: 'bot', avatar: 'robot', style: 'keen' };

const freePlay = (game, players, changes = {}) =>
  freePlayPlan(
    { game, options: DEFAULT_OPTIONS, minutes: null, rollOff: false, tutorial: false, ...changes },
    players,
    7,
  );

function randomCommand(beat, rng) {
  if (beat.kind === 'question') return { type: 'tap', tap: pick(beat.rung.taps, rng) };
  if (beat.kind === 'choice') return { type: 'move', move: { seat: beat.seat, action: pick(beat.actions, rng) } };
  const calls = beat.kind === 'call' && beat.children.length > 0 && rng.int(0, 3) === 0;
  return calls ? { type: 'move', move: { seat: pick(beat.children, rng), action: beat.call } } : { type: 'next' };
}

/** Every sitting from this one to the result, under a child who taps at random. */
function tapThrough(start, seed = 1) {
  const rng = seededRng(seed);
  const sittings = [start];
  for (let beat = beatOf(start); beat.kind !== 'result'; beat = beatOf(sittings.at(-1))) {
    if (sittings.length > 20_000) throw new Error('The sitting does not end');
    sittings.push(advance(sittings.at(-1), randomCommand(beat, rng)));
  }
  return sittings;
}

const reloaded = (sitting) => resumeSitting(JSON.parse(JSON.stringify(storyOf(sitting))));

describe.each(GAME_IDS)('%s', (game) => {
  const openings = { tutorial: true, rollOff: game !== 'enchantresses' };
  const sittings = tapThrough(startSitting(freePlay(game, [BOT, CHILD, CHILD], openings)));

  test('a reload at any moment returns to the same beat', () => {
    for (const sitting of sittings) expect(beatOf(reloaded(sitting))).toEqual(beatOf(sitting));
  });

  test('a roll that comes twice is made once', () => {
    const rolled = sittings.filter((sitting) => sitting.log.at(-1)?.action.type === 'roll');
    for (const sitting of rolled.filter((each) => beatOf(each).actions?.[0].type !== 'roll'))
      expect(advance(sitting, { type: 'move', move: sitting.log.at(-1) }).log).toEqual(sitting.log);
  });

  test('each prompt is recorded once, for a child, and never in the tutorial', () => {
    const answered = sittings.filter(({ answer }) => answer);
    expect(answered.length).toBeGreaterThan(5);
    expect(answered.map(({ answer }) => answer.index)).toEqual([...answered.keys()]);
    expect(answered.filter(({ answer, part }) => answer.player === 0 || part === 0)).toEqual([]);
  });

  test('wrong answers and prompts change nothing in the match', () => {
    const firstChoices = (prompts) => {
      const rng = seededRng(3);
      let sitting = startSitting(freePlay(game, [CHILD, BOT]), prompts);
      for (let beat = beatOf(sitting); beat.kind !== 'result'; beat = beatOf(sitting))
        sitting = advance(sitting, randomCommand(beat, beat.kind === 'question' ? rng : seededRng(0)));
      return sitting;
    };
    const [asked, unasked] = [true, false].map(firstChoices);
    expect(answerCount(asked)).toBeGreaterThan(0);
    expect(answerCount(unasked)).toBe(0);
    expect(asked.match.state).toEqual(unasked.match.state);
  });

  test('a move that is undone and made again meets the same dice, and its prompt is not recorded twice', () => {
    const all = tapThrough(startSitting(freePlay(game, [CHILD, CHILD])));
    const index = all.findIndex(({ answer, log }) => answer && log.at(-1).action.type !== 'roll');
    const undone = advance(all[index], { type: 'undo' });
    const redone = advance(undone, { type: 'move', move: all[index].log[undone.log.length] });
    expect(redone.match.dice).toEqual(all[index].match.dice);
    const again = tapThrough(redone).filter(({ log }) => log.length <= all[index].log.length);
    expect(again.filter(({ answer }) => answer)).toEqual([]);
  });

  test('when the minutes are up, everyone gets as many turns as the first', () => {
    const early = tapThrough(startSitting(freePlay(game, [CHILD, BOT, CHILD], { minutes: 1 })));
    const secondRound = early.find((sitting) => shownState(sitting).rounds.turnsPlayed === 4);
    const ended = tapThrough(advance(secondRound, { type: 'tick', seconds: 60 })).at(-1);
    expect(ended.match.state.rounds.round).toBeLessThanOrEqual(3);
    expect(ended.log.filter((entry) => entry.action?.type === 'roll')).toHaveLength(6);
  });

  test('a seat handed to a bot at any moment plays on to the end', () => {
    for (const sitting of sittings.filter((_, index) => index % 97 === 0)) {
      const handed = advance(sitting, { type: 'hand-to-bot', seat: 1, avatar: 'alien' });
      expect(tapThrough(handed).at(-1).isFinished).toBe(true);
    }
  });

  test('a rematch passes the first turn on', () => {
    const plan = rematchPlan(freePlay(game, [CHILD, CHILD], openings), [CHILD, CHILD], 8);
    expect(beatOf(startSitting(plan))).toMatchObject({ kind: 'choice', seat: 1 });
  });
});

test.each(LESSONS.map((lesson) => [lesson.id, lesson]))('random taps finish %s at any table', (_, lesson) => {
  for (const players of [
    [BOT, CHILD],
    [CHILD, BOT, CHILD, CHILD],
  ]) {
    const ended = tapThrough(startSitting(lessonPlan(lesson, players, 5))).at(-1);
    expect(ended.isFinished).toBe(true);
    expect(answerCount(ended)).toBeGreaterThan(0);
  }
});
