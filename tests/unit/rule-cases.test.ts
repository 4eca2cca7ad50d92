import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runCase } from './support/rule-cases';

const file = process.env.RULE_CASES || 'tests/fixtures/rule-cases.json';
const cases = JSON.parse(readFileSync(file, 'utf8'));
if (!Array.isArray(cases) || cases.length === 0) throw new Error(`${file} must hold a JSON array of cases`);

describe(file, () => {
  for (const [index, given] of cases.entries()) {
    test(`${index + 1}. ${given?.game}: ${given?.name ?? 'unnamed'}`, () => {
      const { actual, expected } = runCase(given);
      expect(actual).toEqual(expected);
    });
  }
});

test('a case of an unknown shape fails and names the known ones', () => {
  expect(() => runCase({ game: 'ludo' })).toThrow(/"ludo".*caps-race, caps-chase/);
});
