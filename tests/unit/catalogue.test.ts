import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { languageCodes, wordsOf } from '../../scripts/voice/locales';
import { GAME_IDS, GAMES } from '../../src/games/catalogue';
import { MENU, traitsOf } from '../../src/games/menu';
import { cardsOf } from '../../src/ui/child/how-to-play/game-cards';

test('the menus, which load no rules, list the same games as the catalogue', () => {
  expect(MENU.map((game) => [game, traitsOf(game)])).toEqual(GAME_IDS.map((game) => [game, GAMES[game].traits]));
});

// All of this is found by the game's id, so the compiler cannot tell when it is missing.
describe.each(GAME_IDS)('%s', (game) => {
  const { words, advice } = GAMES[game].traits;

  test('has a scene, a cover and scenery', () => {
    const files = [`src/games/${game}/scene/index.ts`, `assets/covers/${game}.svg`, `assets/scenery/${game}.svg`];
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  });

  test.each(languageCodes())('has its words in %s, and a card for each spoken rule', (code) => {
    const keys = [...wordsOf(code).keys()];
    const wanted = [
      ...words.map((namespace) => `${namespace}:`),
      `app:say.game.${game}`,
      `play:say.tutorial.${game}`,
      ...['title', 'classic', 'short', 'ours'].map((part) => `rules:${game}.${part}`),

      `print:plan.step.${game}`,
      ...GAMES[game].kinds.map(({ skill }) => `print:plan.look.${advice}.${skill}`),
    ];
    expect(wanted.filter((start) => !keys.some((key) => key.startsWith(start)))).toEqual([]);

    const spoken = keys.filter((key) => key.startsWith(`rules:say.${game}.`));
    const pictured = cardsOf(game).map(({ id }) => `rules:say.${game}.${id}`);
    expect(pictured.sort()).toEqual(spoken.sort());
  });
});
