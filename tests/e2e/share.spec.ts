import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deskLink, downloaded, openTab } from './support/desk';
import { pack, pageOf, test } from './support/hosts';
import { onward, passGate, settle } from './support/play';
import { expect } from './support/watched';

const ONLY_HERE = 'Pupils cannot open a link to this page';
const FIRST_LESSON = 'race-pips';

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function openForm(page, site) {
  await page.goto(site + deskLink('en'));
  await passGate(page);
  await openTab(page, 'Lessons');
}

const expectSameAsPack = async (page, label, ...order) =>
  expect(digest((await downloaded(page, label)).buffer), label).toBe(
    digest(readFileSync(pack(...order, '--lang', 'en'))),
  );

test('on a school’s site the form makes the same packages as “pack”, and a snippet that plays', async ({
  page,
  hostSite,
}) => {
  await openForm(page, (await hostSite({}, 'school.test')).site);
  await expectSameAsPack(page, 'Download SCORM 1.2', FIRST_LESSON, 'scorm12');
  await expect(page.getByText(/scorm12\.zip \(1\.\d MB\)/)).toBeVisible();
  await expectSameAsPack(page, 'Download an HTML file', FIRST_LESSON, 'html');
  await page.getByLabel('What to include').selectOption({ label: 'The whole built-in course' });
  await page.getByLabel('Send a score to the gradebook').uncheck();
  await expectSameAsPack(page, 'Download SCORM 2004', 'all', 'scorm2004', '--no-scores');
  await expect(page.getByText(ONLY_HERE)).toHaveCount(0);

  const snippet = await page.getByRole('textbox', { name: 'Code to paste' }).inputValue();
  await page.goto((await hostSite({ '/index.html': pageOf(snippet) }, 'lms.test')).origin);
  await onward(page.frameLocator('iframe'), 'player').click();
  await expect(page.frameLocator('iframe').locator('.board')).toBeVisible();
});

test('the single file says that pupils cannot open its link, previews a lesson, and makes packages by itself', async ({
  page,
}) => {
  await openForm(page, pathToFileURL(pack('all', 'html')).href);
  await expect(page.getByText(ONLY_HERE)).toBeVisible();
  await settle(page.frameLocator('iframe'));
  await expectSameAsPack(page, 'Download an HTML file', FIRST_LESSON, 'html');
});

test('a package that cannot be made says why, and can be asked for again', async ({ page, hostSite, faults }) => {
  const host = await hostSite();
  await openForm(page, host.site);
  await expect(page.getByText(ONLY_HERE)).toBeVisible();
  const kit = new URL('portable/kit.js', host.site).pathname;
  host.files[kit] = null;
  await page.getByRole('button', { name: 'Download SCORM 1.2' }).click();
  await expect(page.getByText('could not be made')).toBeVisible();
  faults.length = 0;
  delete host.files[kit];
  expect((await downloaded(page, 'Download SCORM 1.2')).name).toBe(`${FIRST_LESSON}-scorm12.zip`);
});
