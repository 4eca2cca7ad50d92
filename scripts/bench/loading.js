import { BOARD_READY, BYTE_BUDGET, bytesAskedForBy, timeOfMark } from '../../tests/e2e/support/loading.ts';
import { GAMES } from '../../tests/e2e/support/play.ts';
import { kilobytes, median, ms, times } from './figures.js';
import { FIRST_FRAME } from './lab.js';

const ROUNDS = 3;
const HOME_USABLE = 'home-usable';

/** Sets its mark once a frame with the home screen's buttons has been painted. */
const watchForHome = `new MutationObserver((_, observer) => {
  if (!document.querySelector('body[data-screen="home"] [data-play]')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => performance.mark('${HOME_USABLE}')));
}).observe(document, { subtree: true, childList: true, attributes: true });`;

/** A first visit, which lasts until the site is stored. The line is then cut, so only the offline copy can answer. */
const storing = (url) => async (page) => {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => localStorage.clear());
  await page.context().setOffline(true);
};

const load = (lab, url, mark, options) =>
  lab.visit(url, { slowCpu: true, slowLine: !options?.earlier, ...options }, async (page) => {
    const time = await timeOfMark(page, mark);
    return { time, bytes: await bytesAskedForBy(page, time) };
  });

/** Each round opens every page once, so that a slow spell of the machine falls on all of them alike. */
export async function loading(lab) {
  const linkTo = (game) => lab.link({ game, players: 'child,bot' });
  const pages = {
    baseline: [lab.baseline, FIRST_FRAME],
    home: [lab.link({}), HOME_USABLE, { prepare: watchForHome }],
    ...Object.fromEntries(GAMES.map((game) => [game, [linkTo(game), BOARD_READY]])),
    ...Object.fromEntries(
      GAMES.map((game) => [`${game} again`, [linkTo(game), BOARD_READY, { earlier: storing(linkTo(game)) }]]),
    ),
  };
  const loads = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, page] of Object.entries(pages)) loads.push({ name, ...(await load(lab, ...page)) });

  const all = (name, figure) => loads.filter((one) => one.name === name).map((one) => one[figure]);
  const timeRow = (figure, name, limit) => {
    const [time, baseline] = [name, 'baseline'].map((page) => median(all(page, 'time')));
    return {
      figure,
      measured: `${ms(time)} (${times(time / baseline)})`,
      baseline: ms(baseline),
      target: `≤ ${limit}×`,
      isMet: time <= baseline * limit,
    };
  };
  const bytesRow = (game) => {
    const bytes = Math.max(...all(game, 'bytes'));
    return {
      figure: `Bytes by then, ${game}`,
      measured: kilobytes(bytes),
      baseline: kilobytes(median(all('baseline', 'bytes'))),
      target: `≤ ${kilobytes(BYTE_BUDGET)}`,
      isMet: bytes <= BYTE_BUDGET,
    };
  };
  return [
    ...GAMES.map((game) => timeRow(`Board ready, cold, ${game}`, game, 1.15)),
    ...GAMES.map(bytesRow),
    ...GAMES.map((game) => timeRow(`Board ready, second visit, ${game}`, `${game} again`, 0.3)),
    timeRow('Home screen usable', 'home', 0.4),
  ];
}
