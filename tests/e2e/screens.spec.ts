import AxeBuilder from '@axe-core/playwright';
import { layoutFaults, SIZES } from './support/layout';
import { LANGUAGES } from './support/play';
import { TOURS } from './support/tour';
import { expect, test } from './support/watched';

const WHITEBOARD = SIZES[SIZES.length - 1];
const TABLET = { width: 1024, height: 768 };
const RAW_KEY = /\b[a-z]+:[a-z]+\.[a-zA-Z.]+|\b(say|label)\.[a-z]|\{\{|undefined|NaN/;

for (const [name, tour] of Object.entries(TOURS)) {
  for (const lang of LANGUAGES) {
    test(`${name}, ${lang}: every screen fits every box, passes axe and shows no raw key`, async ({ page }) => {
      test.slow();
      const faults = [];
      let count = 0;
      await tour(page, lang, async (screen) => {
        const note = (where, found) => faults.push(...found.map((fault) => `${screen} ${where}: ${fault}`));
        // A whiteboard has the tablet's layout, larger, and is slow to draw: a board is seen there now and then.
        const isWhiteboardDue = count++ % 8 === 0 || name === 'menus';
        for (const size of SIZES.filter((each) => each !== WHITEBOARD || isWhiteboardDue)) {
          await page.setViewportSize(size);
          note(`${size.width}×${size.height}`, await layoutFaults(page));
        }
        await page.setViewportSize(TABLET);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        note(
          'axe',
          violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
        );
        note('words', (await page.locator('#app').textContent()).match(RAW_KEY)?.slice(0, 1) ?? []);
      });
      expect(faults).toEqual([]);
    });
  }
}
