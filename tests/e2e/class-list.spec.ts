import { workbook } from '../unit/support/workbook';
import { axeFaults } from './support/axe';
import { namesListed, openDesk, openTab, press } from './support/desk';
import { expect, test } from './support/watched';

test('the adult picks the sheet and the columns, and her ticks stay while she does', async ({ page }) => {
  const rows = [
    ['Lee', 'Ann', 'Owls'],
    ['Ray', 'Ben', 'Wrens'],
    ['Orr', 'Cat', 'Larks'],
  ];
  const buffer = Buffer.from(
    workbook([
      { title: 'Old', rows: [['Name'], ['Dan Fry']] },
      { title: 'New', rows },
    ]),
  );
  await page.setViewportSize({ width: 367, height: 666 });
  await openDesk(page);
  await openTab(page, 'Children');
  await page.locator('input[type=file]').setInputFiles({ name: 'class.xlsx', mimeType: 'application/zip', buffer });
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label });

  await page.getByRole('checkbox', { name: 'New' }).check();
  await page.getByRole('checkbox', { name: 'Old' }).uncheck();
  await expect(page.getByText('It is not clear which column')).toBeVisible();
  await choose(/^Name column/, 'Column 2');
  await page.getByRole('checkbox', { name: 'Ben' }).uncheck();
  await choose('Surname column', 'Column 1');
  await choose('Group column', 'Column 3');
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.locator('.desk-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await press(page, 'Add 2 children');
  await expect(namesListed(page)).toHaveText(['Cat Orr', 'Ann Lee']);
});
