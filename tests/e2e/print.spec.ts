import { sample } from '../support/sample';
import { axeFaults } from './support/axe';
import { openDesk, openTab } from './support/desk';
import { LANGUAGES } from './support/play';
import { expect, test } from './support/watched';
import { button, word } from './support/words';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

/** The headings of the sheets whose content runs past their foot or their side. */
const overflowing = (page) =>
  page.locator('.desk-sheet').evaluateAll((sheets) =>
    sheets
      .filter((sheet) => {
        const { paddingBottom, paddingRight } = getComputedStyle(sheet);
        const frame = sheet.getBoundingClientRect();
        const [foot, side] = [frame.bottom - parseFloat(paddingBottom), frame.right - parseFloat(paddingRight)];
        const parts = [...sheet.children].map((part) => part.getBoundingClientRect());
        return parts.some(({ bottom, right }) => bottom > foot + 1 || right > side + 1);
      })
      .map((sheet) => sheet.querySelector('h3').textContent),
  );

for (const lang of sample(LANGUAGES)) {
  test(`boards and worksheets each print on their own pages of A4 and Letter in ${lang}`, async ({ page }) => {
    await openDesk(page, lang);
    await openTab(page, word(lang, 'print:page'));
    const choose = (key, option) =>
      page
        .getByRole('combobox', { name: word(lang, key) })
        .last()
        .selectOption(option);

    async function expectPages(key, count, formats = ['A4', 'Letter']) {
      await button(page, lang, key).click();
      await expect(page.locator('.desk-sheet')).toHaveCount(count);
      await page.evaluate(() => document.fonts.ready);
      expect(await overflowing(page)).toEqual([]);
      for (const format of formats) expect(pagesIn(await page.pdf({ format })), `${key} on ${format}`).toBe(count);
      await page.keyboard.press('Escape');
    }

    expect(await axeFaults(page)).toEqual([]);
    await expectPages('print:caps-race.open', 2);
    await choose('print:boards.which', { index: 2 });
    await expectPages('print:caps-chase.open', 2);
    for (const index of [0, 1, 2, 3, 4, 5]) {
      await choose('print:worksheet.level', { index });
      // Every level has the same frame, so one is enough to print.
      await expectPages('print:worksheet.open', 2, index === 2 ? undefined : []);
    }
  });
}
