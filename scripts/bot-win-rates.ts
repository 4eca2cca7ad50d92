// Prints the table in docs/bots.md.
import { GAME_IDS } from '../src/games/catalogue';
import { BOT_STYLES, RULE_SETS } from '../src/games/options';
import { winRate } from '../tests/unit/support/play-out';

const MATCHES = { mini: 1200, short: 1200, classic: 240 };

for (const game of GAME_IDS) {
  for (const rules of RULE_SETS) {
    const cells = [2, 3, 4].map((seats) =>
      BOT_STYLES.map((style) => winRate({ game, rules, seats, style, matches: MATCHES[rules] }))
        .map((rate) => `${Math.round(rate * 100)}%`)
        .join(' / '),
    );
    console.log(`| ${[`\`${game}\`, ${rules}`, ...cells].join(' | ')} |`);
  }
}
