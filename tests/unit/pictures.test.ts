import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import en from '../../locales/en/avatars.json';
import ru from '../../locales/ru/avatars.json';
import { AVATARS, avatarUrl, BOT_AVATARS, TEAM_AVATARS } from '../../src/art/avatars';
import { dotsSvg, tenFramesSvg } from '../../src/art/counters';
import { PAINT } from '../../src/art/palette';
import { dieSvg, tokenSvg } from '../../src/art/pieces';
import { STICKERS, stickerUrl } from '../../src/art/stickers';
import { placeUrl } from '../../src/art/story-pictures';
import { STORY_STICKERS } from '../../src/art/story-stickers';
import { STICKERS as LESSON_STICKERS } from '../../src/course/lesson';
import { UNITS } from '../../src/course/units';

const solidDots = (svg) => svg.match(new RegExp(`<circle[^>]*fill="${PAINT.ink}"`, 'g'))?.length ?? 0;
const circles = (svg) => svg.split('<circle').length - 1;

describe('what a child counts', () => {
  it.each([1, 2, 3, 4, 5, 6])('a die, a token and loose dots of %i show that many', (value) => {
    expect([dieSvg(value), tokenSvg('red', value, true), dotsSvg(value)].map(solidDots)).toEqual([value, value, value]);
    expect(solidDots(tokenSvg('red', value, false))).toBe(0);
  });

  it('spent pips stay on the die, hollow', () => {
    expect([solidDots(dieSvg(5, 2)), circles(dieSvg(5, 2))]).toEqual([3, 5]);
  });

  it('ten-frames hold every counter, and fade those taken away', () => {
    const svg = tenFramesSvg([7, 5], 3);
    expect([circles(svg), svg.split('<g opacity').length - 1]).toEqual([12, 3]);
  });
});

describe('avatars and stickers', () => {
  const avatars = [...AVATARS, ...BOT_AVATARS, ...TEAM_AVATARS];

  it('every avatar has a picture and a name of its own', () => {
    expect(new Set(avatars.map(avatarUrl)).size).toBe(avatars.length);
    for (const { say } of [en, ru]) {
      expect(Object.keys(say)).toEqual(avatars);
      expect(new Set(Object.values(say)).size).toBe(avatars.length);
    }
  });

  it('every sticker that a lesson may give has a picture and a name', () => {
    expect([...STICKERS].sort()).toEqual([...LESSON_STICKERS].sort());
    for (const { sticker } of [en, ru])
      expect(Object.keys(sticker).sort()).toEqual([...STICKERS, ...STORY_STICKERS].sort());
    const urls = [...STORY_STICKERS.map(stickerUrl), ...UNITS.map(({ id }) => placeUrl(id))];
    expect(urls.sort()).toEqual(
      readdirSync('public/story')
        .map((file) => `story/${file}`)
        .sort(),
    );
  });

  it('an unknown id still gets a picture', () => {
    expect([avatarUrl('yeti'), stickerUrl('yeti')]).toEqual([avatarUrl('fox'), stickerUrl('star')]);
  });
});
