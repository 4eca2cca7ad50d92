import AxeBuilder from '@axe-core/playwright';

/** What axe finds wrong with the page. A frame holds a page of its own, with its own tests. */
export async function axeFaults(page) {
  // Sending axe to the page takes longer than running it, so it is sent once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .exclude('iframe')
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
