import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { languageCodes, wordsOf } from '../../scripts/voice/locales';
import { GAMES } from '../../src/games/catalogue';
import { GAME_IDS, GAME_TRAITS } from '../../src/games/options';
import { cardsOf } from '../../src/ui/child/how-to-play/game-cards';

// All of this is found by the game's id, so the compiler cannot tell when it is missing.
describe.each(GAME_IDS)('%s', (game) => {
  const { words, hasCauldrons } = GAME_TRAITS[game];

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
      ...(hasCauldrons ? [`rules:${game}.scorings`] : []),
      `print:plan.step.${game}`,
      ...GAMES[game].kinds.map(({ skill }) => `print:plan.look.${hasCauldrons ? 'potions' : 'caps'}.${skill}`),
    ];
    expect(wanted.filter((start) => !keys.some((key) => key.startsWith(start)))).toEqual([]);

    const spoken = keys.filter((key) => key.startsWith(`rules:say.${game}.`));
    const pictured = cardsOf(game).map(({ id }) => `rules:say.${game}.${id}`);
    expect(pictured.sort()).toEqual(spoken.sort());
  });
});
