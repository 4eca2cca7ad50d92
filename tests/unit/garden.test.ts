import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../scripts/voice/locales';
import { hatSvg } from '../../src/art/hats';
import { range, unique } from '../../src/core/lists';
import { STICKERS } from '../../src/course/lesson';
import { LESSONS } from '../../src/files/shipped-lessons';
import { changesOf, gardenOf, placeOf, ridersOf, whereIs } from '../../src/garden/garden';
import { HATS } from '../../src/garden/hats';
import { standOf } from '../../src/garden/layout';
import { PAIRS } from '../../src/garden/pairs';
import { ACTS } from '../../src/garden/scene/acts';
import { GROUND, STARTERS, THING_IDS } from '../../src/garden/things';
import { backupText } from '../../src/progress/backup';
import { editGarden, gamesFinished, saveGame } from '../../src/progress/garden';
import { LESSON } from '../../src/progress/kinds/lesson';
import { learnerState, restoreLearner } from '../../src/progress/learner-state';
import { GUEST } from '../../src/progress/store';
import { adoptGuestPlay, keepGuestPlay } from '../../src/storage/guest-play';
import { memoryStorage } from '../../src/storage/key-value';
import { belongingsOf } from '../../src/ui/child/garden/belongings';
import { device, mergeInto, visit } from './progress/support';

const [FIRST] = LESSONS;
const herGarden = (store, child = 'anya') => gardenOf(belongingsOf(store, child));
const act = (store, command, child = 'anya') => editGarden(store, child, changesOf(herGarden(store, child), command));
const move = (id, x, y, meets?) => ({ type: 'move', id, to: { x, y }, meets });

function withAnya() {
  const store = device();
  store.addChild({ avatar: 'cat' }, 'anya');
  return store;
}

/** A garden that has every thing, after these commands. */
function fullGarden(...commands) {
  const fields = Object.fromEntries(STICKERS.map((id) => [`thing:${id}`, true]));
  const garden = () => gardenOf({ stickers: STICKERS, games: 0, fields });
  for (const command of commands) Object.assign(fields, changesOf(garden(), command));
  return garden();
}

describe('earning', () => {
  test('before any game the garden has its starters and no present', () => {
    const { things, presents } = herGarden(withAnya());
    expect([things.map(({ id }) => id), presents]).toEqual([STARTERS, []]);
  });

  test('a first lesson brings its sticker and a hat, which are hers once opened', () => {
    const store = withAnya();
    saveGame(store, visit('anya', { lesson: FIRST.id }));
    expect(herGarden(store).presents.map(({ id }) => id)).toEqual([FIRST.sticker, 'straw']);
    expect(placeOf(herGarden(store), FIRST.sticker)).toBeUndefined();
    for (const present of herGarden(store).presents) act(store, { type: 'open', present });
    expect(herGarden(store)).toMatchObject({ presents: [], hats: ['straw'], hat: 'straw' });
    expect(placeOf(herGarden(store), FIRST.sticker)).toBeDefined();
  });

  test("the teacher's own lesson brings its sticker, even after it is deleted", () => {
    const store = withAnya();
    const lesson = { ...FIRST, id: 'ours', sticker: 'drum' };
    store.records.add(LESSON, { child: '', name: 'ours' }, { fields: { lesson, deleted: true }, edited: {} });
    saveGame(store, visit('anya', { lesson: 'ours' }));
    expect(herGarden(store).presents).toContainEqual({ kind: 'thing', id: 'drum' });
  });

  test('a game counts once, and only when it is played to the end; 22 earn every hat', () => {
    const store = withAnya();
    for (const completed of [false, true, true]) saveGame(store, visit('anya', { completed }));
    saveGame(store, visit('anya', { session: 'left', completed: false }));
    expect(gamesFinished(store, 'anya')).toBe(1);
    for (const n of range(2, 22)) saveGame(store, visit('anya', { session: `game${n}` }));
    expect(herGarden(store).presents.map(({ id }) => id)).toEqual(HATS);
  });

  test("lessons from a host's state count as games, and the next game counts on top", () => {
    const [here, there] = [withAnya(), withAnya()];
    for (const { id } of LESSONS.slice(0, 2)) saveGame(here, visit('anya', { session: id, lesson: id }));
    restoreLearner(there, 'anya', learnerState(here, 'anya'));
    expect(herGarden(there).presents).toEqual(herGarden(here).presents);
    saveGame(there, visit('anya'));
    expect(gamesFinished(there, 'anya')).toBe(3);
  });
});

describe('keeping', () => {
  test('what she moved on each of two tablets, and the games on both, survive a merge', async () => {
    const [one, two] = [withAnya(), withAnya()];
    act(one, move('duck', 10, 90));
    act(two, move('sun', 20, 20));
    saveGame(one, visit('anya', { session: 'one' }));
    saveGame(two, visit('anya', { session: 'two' }));
    await mergeInto(one, backupText(two));
    expect(placeOf(herGarden(one), 'duck')).toMatchObject({ x: 10, y: 90 });
    expect(placeOf(herGarden(one), 'sun')).toMatchObject({ x: 20, y: 20 });
    expect(gamesFinished(one, 'anya')).toBe(2);
  });

  test('a child who is merged into another brings her garden', () => {
    const store = withAnya();
    store.addChild({ avatar: 'dog' }, 'twin');
    act(store, move('duck', 10, 90), 'twin');
    store.updateChild('twin', { mergedInto: 'anya' });
    expect(placeOf(herGarden(store), 'duck')).toMatchObject({ x: 10, y: 90 });
    act(store, move('duck', 5, 60));
    expect(placeOf(herGarden(store), 'duck')).toMatchObject({ x: 5, y: 60 });
  });

  test("a later version's things, hats and pairs are kept, and do no harm", () => {
    const store = withAnya();
    const later = { 'thing:yeti': [5, 5], 'thing:duck': [10, 90, 'yeti', 7], 'thing:sun': 'up', hat: 'fez' };
    editGarden(store, 'anya', later);
    act(store, move('cap', 50, 50));
    expect(belongingsOf(store, 'anya').fields).toMatchObject(later);
    expect(herGarden(store).hat).toBeUndefined();
    expect(placeOf(herGarden(store), 'duck')).toEqual({ id: 'duck', x: 10, y: 90 });
  });

  test("a guest's garden follows her to a picture, and undoes nothing that is there", () => {
    const [store, matches] = [withAnya(), memoryStorage()];
    act(store, move('sun', 20, 20));
    saveGame(store, visit(GUEST));
    keepGuestPlay(matches, visit(GUEST), []);
    const open = { type: 'open', present: { kind: 'hat', id: 'straw' } };
    for (const command of [open, move('duck', 10, 90), move('sun', 70, 9)]) act(store, command, GUEST);
    adoptGuestPlay(matches, store, store.children()[0]);
    expect(herGarden(store)).toMatchObject({ hat: 'straw', presents: [] });
    expect(['duck', 'sun'].map((id) => placeOf(herGarden(store), id).x)).toEqual([10, 20]);
  });
});

describe('playing', () => {
  test('a flyer stays in the sky, and anything else falls', () => {
    const garden = fullGarden(move('kite', 50, 10), move('cake', 50, 10));
    expect([placeOf(garden, 'kite').y, placeOf(garden, 'cake').y]).toEqual([10, GROUND]);
  });

  test('a pair forms whichever is brought to the other, travels together, and parts when the guest is taken', () => {
    for (const meeting of [move('ladybird', 6, 68, 'sunflower'), move('sunflower', 59, 59, 'ladybird')]) {
      const together = fullGarden(meeting, move('sunflower', 30, 80));
      expect(whereIs(together, placeOf(together, 'ladybird'))).toMatchObject({ x: 30, y: 80 });
      expect(ridersOf(fullGarden(meeting, move('ladybird', 9, 50)), 'sunflower')).toEqual([]);
    }
  });

  test('the moon brings night, and the moon or the sun ends it', () => {
    const after = (...ids) => fullGarden(...ids.map((id) => ({ type: 'touch', id }))).isNight;
    expect([after('sun'), after('moon'), after('moon', 'moon'), after('moon', 'sun')]).toEqual([
      false,
      true,
      false,
      false,
    ]);
  });

  test('whatever she does, every thing stays in view and large enough for a finger', () => {
    const place = fc.integer({ min: -50, max: 150 });
    const anyMove = fc.tuple(fc.constantFrom(...PAIRS), place, place, fc.boolean());
    const boxes = fc.constantFrom({ width: 307, height: 340 }, { width: 1010, height: 690 });
    fc.assert(
      fc.property(fc.array(anyMove, { maxLength: 40, size: 'max' }), boxes, (moves, box) => {
        const garden = fullGarden(...moves.map(([{ guest, host }, x, y, meets]) => move(guest, x, y, meets && host)));
        const isLost = ({ x, y, radius }) => radius < 22 || x < 0 || y < 0 || x > box.width || y > box.height;
        expect(garden.things.filter((thing) => isLost(standOf(garden, thing, box)))).toEqual([]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('at the very top of the sky, a rider is still seen above the cloud', () => {
    const garden = fullGarden(move('me', 50, 0, 'cloud'), move('cloud', 50, 0));
    const [me, cloud] = ['me', 'cloud'].map((id) => standOf(garden, placeOf(garden, id), { width: 800, height: 600 }));
    expect(cloud.y - me.y).toBeCloseTo(0.85 * cloud.radius);
  });

  test('no chain of pairs leads back to where it began', () => {
    const hostsOf = (ids) => unique(PAIRS.flatMap(({ guest, host }) => (ids.includes(guest) ? host : [])));
    expect(THING_IDS.reduce(hostsOf, THING_IDS)).toEqual([]);
  });

  test('every thing has an act of its own and a friend, and all have their words and pictures', () => {
    expect(unique(Object.values(ACTS).map(({ poses }) => JSON.stringify(poses)))).toHaveLength(THING_IDS.length);
    expect(unique(PAIRS.flatMap(({ guest, host }) => [guest, host])).sort()).toEqual([...THING_IDS].sort());
    const keys = [
      ...THING_IDS.flatMap((id) => (id === 'moon' ? [] : `act.${id}`)),
      ...STARTERS.map((id) => `thing.${id}`),
      ...PAIRS.map(({ guest, host }) => `pair.${guest}-${host}`),
      ...HATS.map((hat) => `hat.${hat}`),
    ];
    expect(keys.filter((key) => !wordsOf('en').has(`garden:${key}`))).toEqual([]);
    expect(HATS.filter((hat) => !hatSvg(hat))).toEqual([]);
  });
});
