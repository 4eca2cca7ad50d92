import { IS_FULL, sample } from '../support/sample';
import { axeFaults } from './support/axe';
import { layoutFaults, SIZES } from './support/layout';
import { LANGUAGES } from './support/play';
import { TOURS } from './support/tour';
import { expect, test } from './support/watched';

const WHITEBOARD = SIZES[SIZES.length - 1];
const BOXES = SIZES.slice(0, -1);
const RAW_KEY = /\b[a-z]+:[a-z]+\.[a-zA-Z.]+|\b(say|label)\.[a-z]|\{\{|undefined|NaN/;

for (const [place, [name, tour]] of Object.entries(TOURS).entries()) {
  // Russian has the longer words, so the menus are always seen in it.
  for (const lang of sample(LANGUAGES, place)) {
    test(`${name}, ${lang}: every screen fits its box, passes axe and shows no raw key`, async ({ page }) => {
      test.slow();
      const faults = [];
      const isMenus = name === 'menus';
      let count = 0;
      await tour(page, lang, async (screen) => {
        const note = (where, found) => faults.push(...found.map((fault) => `${screen} ${where}: ${fault}`));
        // A whiteboard has the tablet's layout, larger, and is slow to draw: a board is seen there now and then.
        const isWhiteboardDue = IS_FULL ? count % 8 === 0 || isMenus : count === 0;
        const smallest = isMenus ? [BOXES[0]] : [];
        const sizes = new Set([...(isWhiteboardDue ? [WHITEBOARD] : []), ...smallest, ...sample(BOXES, place + count)]);
        for (const size of sizes) {
          await page.setViewportSize(size);
          note(`${size.width}×${size.height}`, await layoutFaults(page));
        }
        // The moments of a match differ little to axe.
        if (IS_FULL || isMenus || count % 3 === 0) note('axe', await axeFaults(page));
        note('words', (await page.locator('#app').textContent()).match(RAW_KEY)?.slice(0, 1) ?? []);
        count++;
      });
      expect(faults).toEqual([]);
    });
  }
}
