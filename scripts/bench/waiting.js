import { BOARD_READY, timeOfMark } from '../../tests/e2e/support/loading.ts';
import { GAMES } from '../../tests/e2e/support/play.ts';
import { times } from './figures.js';
import { FIRST_FRAME } from './lab.js';

const SLEEP_MS = 3000;
/** Long enough for both of the guide's reminders. */
const WAIT_MS = 20_000;

/** The share of one core that all the browser's processes use meanwhile. */
async function cpuDuring(browser, wait) {
  const devtools = await browser.newBrowserCDPSession();
  const read = async () => (await devtools.send('SystemInfo.getProcessInfo')).processInfo;
  const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
  const start = performance.now();
  await wait();
  const seconds = (await read()).reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0);
  await devtools.detach();
  return (seconds * 1000) / (performance.now() - start);
}

// The CPU runs at full speed here, since the browser slows it by spinning, which would be counted as work.
// The site's one download for offline use is not waiting either, so it is left out.
const leaveAlone = (lab, url, mark) =>
  lab.visit(url, { serviceWorkers: 'block' }, async (page) => {
    await timeOfMark(page, mark);
    await page.waitForTimeout(SLEEP_MS);
    return cpuDuring(lab.browser, () => page.waitForTimeout(WAIT_MS));
  });

const percent = (share) => `${(share * 100).toFixed(1)}% of a core`;

export async function waiting(lab) {
  const rows = [];
  const baseline = await leaveAlone(lab, lab.baseline, FIRST_FRAME);
  for (const game of GAMES) {
    const cpu = await leaveAlone(lab, lab.link({ game, players: 'child,child', seed: 1 }), BOARD_READY);
    rows.push({
      figure: `CPU while waiting, ${game}`,
      measured: `${percent(cpu)} (${times(cpu / baseline)})`,
      baseline: percent(baseline),
      target: '≤ 0.1×',
      isMet: cpu <= baseline * 0.1,
    });
  }
  return rows;
}
