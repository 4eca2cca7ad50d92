import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { madeUpResult } from '../../../scripts/bench/school-year';
import { range } from '../../../src/core/lists';
import { seededRng } from '../../../src/core/rng';
import { levelsOf } from '../../../src/learning/estimates';
import { findReturned, homeworkLink, readHomework, returnLink } from '../../../src/links/homework-link';
import { isOutOfHomesReach } from '../../../src/links/lesson-link';
import { HOMEWORK_LIMITS, homeworkFor, takeBack } from '../../../src/planning/homework';
import { attempt, contents, DAY, device, visit } from '../progress/support';

const SITE = 'https://school.example/caps/';
let desk, id;

beforeEach(() => {
  desk = device();
  desk.addChild({ avatar: 'wolf', name: 'Аня Иванова', age: 6, group: 'Пчёлки' }, 'ann');
  desk.addChild({ avatar: 'cat', name: 'Ben' }, 'ben');
  id = homeworkFor(desk, 'ann', 'race-sums');
});

function played(session = 'home1', answers = 20, changes = {}) {
  const rng = seededRng(1);
  const attempts = range(0, answers - 1).map((index) => attempt('learner', index, madeUpResult(rng)));
  return { visit: visit('learner', { session, ...changes }), attempts };
}

const linkOf = (...plays) => returnLink({ id, plays }, `${SITE}?homework=x`);
const paste = (text, store = desk) =>
  findReturned(text).map((found) => (typeof found === 'string' ? found : takeBack(store, found).outcome));

test('the link that goes home holds her picture and levels, and nothing else of her', () => {
  const link = new URL(homeworkLink(`${SITE}?lesson=race-sums&who=ask`, id, desk.children()[0], desk.estimates('ann')));
  const sent = readHomework(link.searchParams.get('homework'));
  expect([...link.searchParams.keys()]).toEqual(['lesson', 'homework']);
  expect(sent).toEqual({ id, avatar: 'wolf', pinnedLevel: null, estimates: expect.anything() });
  expect(levelsOf(sent.estimates)).toEqual(levelsOf(desk.estimates('ann')));
  expect(readHomework(link.searchParams.get('homework').slice(0, -3))).toBeNull();
});

test('a returned link is short, and adds her play once, however often it comes', () => {
  const link = linkOf(played());
  expect(link.length).toBeLessThan(900);
  expect(paste(`${link} ${link}`)).toEqual(['added', 'already']);
  expect(paste(linkOf(played(), played('home2', 5)))).toEqual(['added']);
  const { attempts, visits } = desk.history('ann');
  expect([attempts.length, visits.length]).toEqual([25, 2]);
  const answers = (some) => some.map(({ given, outcome, slips }) => [given, outcome, slips]);
  expect(answers(attempts.slice(0, 20))).toEqual(answers(played().attempts));
  expect(desk.completedLessons('ann')).toEqual(['race-sums']);
});

test('it is found as messengers and mail programs pass it on', () => {
  const link = linkOf(played());
  const [address, data] = link.split('#');
  const wrapped = `${address}#${data.replace(/.{60}/g, '$&\r\n> ')}`;
  for (const text of [
    `Добрый день! ${link}. Спасибо`,
    `(${link}) thanks`,
    `${wrapped}\nSent from a phone`,
    link.replace('#', '%23'),
  ])
    expect(findReturned(text)).toEqual(findReturned(link));
});

test('a cut or altered link, or one for another class, changes nothing', () => {
  const link = linkOf(played());
  const before = contents(desk.storage);
  const altered = range(link.indexOf('#') + 1, link.length - 3).map(
    (place) => link.slice(0, place) + (link[place] === 'A' ? 'g' : 'A') + link.slice(place + 1),
  );
  const stillWhole = (text) => JSON.stringify(findReturned(text)) === JSON.stringify(findReturned(link));
  for (const text of [link.slice(0, -20), ...altered.filter((_, place) => place % 5 === 0 && !stillWhole(_))])
    expect(paste(text)).toEqual(['damaged']);
  expect(paste(linkOf(played('long', HOMEWORK_LIMITS.answers + 1)))).toEqual(['damaged']);
  expect(paste(link, device())).toEqual(['unknown']);
  expect(contents(desk.storage)).toEqual(before);
});

test('whatever a link claims, it reaches only its own child and lesson, no stored session, and no later date', () => {
  desk.addAttempt(attempt('ann', 0, { session: 'inclass' }));
  const before = contents(desk.storage);
  const claim = played('inclass', 3, { child: 'ben', lesson: 'potion-sort', at: desk.now() / 1000 + 365 * DAY });
  takeBack(desk, {
    id,
    plays: [{ ...claim, attempts: claim.attempts.map((one) => ({ ...one, child: 'ben', stamp: 9e9 })) }],
  });
  const after = contents(desk.storage);
  expect(after).toMatchObject(before);
  expect(Object.keys(after).filter((key) => !(key in before) && !key.includes(':ann:'))).toEqual([]);
  expect(desk.history('ann').visits).toMatchObject([{ lesson: 'race-sums', at: desk.now() / 1000 }]);
  expect(desk.clock('ann')).toBeLessThan(desk.now() / 1000 + 10);
});

test('one link brings back ten plays at most, and is reused only until the first', () => {
  expect(homeworkFor(desk, 'ann', 'race-sums')).toBe(id);
  const outcomes = range(0, HOMEWORK_LIMITS.plays).flatMap((n) => paste(linkOf(played(`home${n}`, 1))));
  expect(outcomes.slice(-2)).toEqual(['added', 'full']);
  expect(homeworkFor(desk, 'ann', 'race-sums')).not.toBe(id);
});

test('links of version 1 still open', () => {
  const [sent, returned] = readFileSync('tests/fixtures/homework-v1.txt', 'utf8').split('\n');
  expect(readHomework(new URL(sent).searchParams.get('homework'))).toMatchObject({ id: 'fixture', avatar: 'wolf' });
  expect(findReturned(returned)).toMatchObject([{ id: 'fixture', plays: [{ attempts: [{ expected: 10 }] }] }]);
});

test('an address on one computer or one network is out of a home’s reach', () => {
  const reach = (host) => isOutOfHomesReach(new URL(`http://${host}/`));
  const inside = ['localhost:4173', '192.168.1.5', '10.0.0.2', '172.20.1.1', 'laptop', 'laptop.local', '[fd00::1]'];
  expect(inside.filter((host) => !reach(host))).toEqual([]);
  expect(['school.example', '172.32.0.1', '10.example.org', '[2001:db8::1]'].filter(reach)).toEqual([]);
});
