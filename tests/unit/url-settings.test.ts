import { expect, test } from 'vitest';
import { loadLesson } from '../../src/files/course-index';
import { linkQuery } from '../../src/links/query';
import { linkIdentity, readUrlSettings } from '../../src/links/url-settings';

const read = (query) => readUrlSettings(new URLSearchParams(query));

test('every documented setting is read, and an LMS’s own are ignored', () => {
  const { settings, problems } = read(
    'lang=ru&game=caps-chase&rules=classic&scoring=count&players=child, bot,team&bots=keen&level=3&seed=-4&minutes=7' +
      '&rounds=5&first=roll-off&hands=open&challenge=untimed&prompts=off&tutorial=off&motion=off&sound=off' +
      '&host=https://school.example&screen=adult&lesson=race-pips&course_id=9',
  );
  expect(problems).toEqual([]);
  expect(settings).toEqual({
    ...{ lang: 'ru', game: 'caps-chase', rules: 'classic', scoring: 'count', players: ['child', 'bot', 'team'] },
    ...{ bots: 'keen', level: 3, seed: -4, minutes: 7, rounds: 5, first: 'roll-off', hands: 'open' },
    ...{ challenge: 'untimed', prompts: 'off', tutorial: 'off', motion: 'off', sound: 'off' },
    ...{ host: 'https://school.example', screen: 'adult', lesson: expect.objectContaining({ id: 'race-pips' }) },
  });
});

test.each([
  ['lang', 'xx'],
  ['lesson', 'nothing'],
  ['game', ''],
  ['players', 'child'],
  ['players', 'child,child,child,child,child'],
  ['players', 'child,cat'],
  ['level', '0'],
  ['level', '2.5'],
  ['seed', '1e3'],
  ['minutes', '0'],
  ['challenge', 'soon'],
  ['host', '*'],
  ['host', 'https://school.example/page'],
])('%s=%s is refused by name', (name, value) => {
  const { settings, problems } = read({ [name]: value });
  expect(settings).toEqual({});
  expect(problems).toMatchObject([{ values: { name, value } }]);
});

test('an edited lesson is another match than the one whose id it keeps', async () => {
  const lesson = await loadLesson(read('lesson=race-pips').settings.lesson);
  expect(linkIdentity({}, { ...lesson })).toBe(linkIdentity({}, lesson));
  expect(linkIdentity({}, { ...lesson, rounds: 1 })).not.toBe(linkIdentity({}, lesson));
});

test('a link in another language, or without sound, is the same match', () => {
  const identity = (query) => linkIdentity(read(query).settings, null);
  expect(identity('game=caps-race&lang=ru&sound=off')).toBe(identity('game=caps-race'));
  expect(identity('game=caps-race&seed=2')).not.toBe(identity('game=caps-race'));
});

test.each(['&', '&amp;', '&amp;amp;', '&AMP;', '&#38;', '&amp%3B'])(
  'settings that are joined by %s all count',
  (and) => {
    const query = linkQuery(`https://school.example/?game=caps-race${and}level=2${and}lang=ru#top`);
    expect(readUrlSettings(query)).toEqual({ settings: { game: 'caps-race', level: 2, lang: 'ru' }, problems: [] });
  },
);
