import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { LEVELS } from '../../src/learning/skills';
import { RECIPES, worksheet } from '../../src/games/enchantresses/pages/worksheet';

const REACH = { 1: 5, 2: 10, 3: 10, 4: 20, 5: 20, 6: 27 };
const PRINCE = { count: 1, 'small-strength': 2, strength: 6 };

describe.each(LEVELS)('a worksheet at level %i', (level) => {
  const { scoring } = RECIPES[level];
  const sheets = range(1, 50).map((set) => worksheet(level, set));

  it('has answers that follow from the pictured tokens and hair', () => {
    for (const { potion, answer } of sheets.flat()) {
      let score = level === 1 ? 0 : potion.hair === 'prince' ? PRINCE[scoring] : -1;
      for (const { colour, strength } of potion.tokens) {
        if (colour === potion.colour) score += scoring === 'count' ? 1 : strength;
        else if (level > 1) score -= 1;
      }
      expect(answer).toBe(score);
    }
  });

  it('keeps every step of its working above zero and within the level', () => {
    for (const { gain, wrong, hair, answer } of sheets.flat()) {
      const steps = level === 1 ? [gain] : [gain, gain - wrong, gain - wrong + hair];
      expect(steps[steps.length - 1]).toBe(answer);
      expect(Math.min(...steps)).toBeGreaterThan(0);
      expect(Math.max(...steps)).toBeLessThanOrEqual(REACH[level]);
    }
  });

  it('has six cauldrons, each with a wrong token, and at least three different answers', () => {
    for (const sheet of sheets) {
      expect(sheet).toHaveLength(6);
      expect(sheet.every(({ potion }) => potion.tokens.some(({ colour }) => colour !== potion.colour))).toBe(true);
      expect(new Set(sheet.map(({ answer }) => answer)).size).toBeGreaterThanOrEqual(3);
    }
  });

  it('is the same whenever its set is printed again, and differs from other sets', () => {
    expect(worksheet(level, 1)).toEqual(sheets[0]);
    expect(new Set(sheets.map((sheet) => JSON.stringify(sheet))).size).toBe(sheets.length);
  });
});
