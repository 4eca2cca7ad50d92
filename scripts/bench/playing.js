import { seededRng } from '../../src/core/rng.ts';
import { squeeze } from '../../src/links/squeeze.ts';
import { BOARD_READY, timeOfMark } from '../../tests/e2e/support/loading.ts';
import { ONWARD } from '../../tests/e2e/support/play.ts';
import { ms, percentile } from './figures.js';
import { FIRST_FRAME } from './lab.js';

const PLAYS = {
  'caps-race': { game: 'caps-race' },
  'caps-chase': { game: 'caps-chase' },
  enchantresses: { game: 'enchantresses' },
  // As links of format 1 carry it, this lesson opens on a full cauldron.
  scoring: { custom: squeeze([1, 'potion-strengths', {}]) },
};
const PLAY_MS = 30_000;
const BASELINE_MS = 3000;
/** From the start of one tap to the next; longer than the guard against double taps. */
const BETWEEN_TAPS_MS = 550;

/**
 * Runs in the page. A tap lasts from the finger's lifting until the frame after the first change that its click makes.
 * A frame counts while the board is moving: it lasts from one drawing to the next chance to draw.
 */
function record() {
  const seen = (window.seen = { taps: [], frames: [] });
  let [liftedAt, tappedAt] = [0, null];
  addEventListener('touchend', ({ timeStamp }) => (liftedAt = timeStamp), true);
  document.addEventListener('click', ({ target }) => target.closest('[data-play]') && (tappedAt = liftedAt), true);
  new MutationObserver(() => {
    if (tappedAt === null) return;
    const start = tappedAt;
    tappedAt = null;
    requestAnimationFrame(() => setTimeout(() => seen.taps.push(performance.now() - start)));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  let hasDrawn = false;
  for (const { prototype } of [CanvasRenderingContext2D, WebGLRenderingContext]) {
    const method = 'clearRect' in prototype ? 'clearRect' : 'clear';
    const original = prototype[method];
    prototype[method] = function (...area) {
      hasDrawn ||= this.canvas.isConnected;
      original.apply(this, area);
    };
  }
  let previous = 0;
  requestAnimationFrame(function onFrame(time) {
    if (hasDrawn) seen.frames.push(time - previous);
    [previous, hasDrawn] = [time, false];
    requestAnimationFrame(onFrame);
  });
}

/** Runs in the page. */
function middleOfButton({ selector, luck }) {
  const buttons = document.querySelectorAll(selector);
  const box = buttons[luck % buttons.length]?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const watch = (lab, url, mark, slowCpu, act) =>
  lab.visit(url, { slowCpu, prepare: record, serviceWorkers: 'block' }, async (page, devtools) => {
    await timeOfMark(page, mark);
    const renderer = await page.evaluate(() => document.querySelector('canvas').dataset.renderer);
    await page.evaluate(() => void (window.seen.frames = []));
    await act(page, devtools);
    return { renderer, ...(await page.evaluate(() => window.seen)) };
  });

/**
 * A gesture enters the browser as a finger's does. Playwright's own tap is stamped and then held while the page is asked
 * what lies under it, which adds two frames to a busy page's time.
 */
const touch = (devtools, point) =>
  devtools.send('Input.synthesizeTapGesture', { ...point, gestureSourceType: 'touch' });

/** Touches buttons at random, with motion and sound on. */
async function tapAbout(page, devtools) {
  const rng = seededRng(1);
  for (const end = Date.now() + PLAY_MS; Date.now() < end;) {
    const point = await page.evaluate(middleOfButton, { selector: ONWARD, luck: rng.int(0, 9999) });
    await Promise.all([point && touch(devtools, point), page.waitForTimeout(BETWEEN_TAPS_MS)]);
  }
}

export async function playing(lab) {
  const rows = { taps: [], frames: [] };
  const baseline = await watch(lab, lab.baseline, FIRST_FRAME, false, (page) => page.waitForTimeout(BASELINE_MS));
  for (const [name, settings] of Object.entries(PLAYS)) {
    const link = lab.link({ ...settings, players: 'child,child', seed: 1 });
    const { taps } = await watch(lab, link, BOARD_READY, true, tapAbout);
    const { frames, renderer } = await watch(lab, link, BOARD_READY, false, tapAbout);
    const [tap, frame] = [taps, frames].map((values) => percentile(values, 0.95));
    rows.taps.push({
      figure: `Tap to its result, 95th percentile, ${name}`,
      measured: `${ms(tap)} (${taps.length} taps)`,
      target: '< 150 ms',
      isMet: tap < 150,
    });
    rows.frames.push({
      figure: `Frame in motion, 95th percentile, ${name}`,
      measured: `${ms(frame)} (${frames.length} frames, ${renderer})`,
      baseline: ms(percentile(baseline.frames, 0.95)),
      target: '≤ 20 ms',
      isMet: frame <= 20,
    });
  }
  return [...rows.taps, ...rows.frames];
}
