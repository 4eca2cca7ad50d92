import { seededRng } from '../../src/core/rng.ts';
import { BOARD_READY, timeOfMark } from '../../tests/e2e/support/loading.ts';
import { ONWARD } from '../../tests/e2e/support/play.ts';
import { ms, percentile } from './figures.js';
import { FIRST_FRAME } from './lab.js';

const PLAYS = {
  'caps-race': { game: 'caps-race' },
  'caps-chase': { game: 'caps-chase' },
  enchantresses: { game: 'enchantresses' },
  // This lesson opens on a full cauldron.
  scoring: { lesson: 'potion-strengths' },
};
const PLAY_MS = 35_000;
const BASELINE_MS = 3000;
/** From the start of one tap to the next; longer than the guard against double taps. */
const BETWEEN_TAPS_MS = 550;
/** The browser reports no tap that was answered sooner. */
const QUICKEST_MS = 16;

/** Runs in the page. A frame counts while the board is moving: it lasts from one drawing to the next chance to draw. */
function record() {
  const seen = (window.seen = { taps: {}, frames: [] });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) seen.taps[id] = Math.max(seen.taps[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: 16 });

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

const watch = (lab, url, mark, act) =>
  lab.visit(url, { slowCpu: true, prepare: record }, async (page, devtools) => {
    await timeOfMark(page, mark);
    await page.evaluate(() => void (window.seen.frames = []));
    const count = await act(page, devtools);
    const { taps, frames } = await page.evaluate(() => window.seen);
    const reported = Object.values(taps);
    return { frames, taps: Array.from({ length: count ?? 0 }, (_, index) => reported[index] ?? QUICKEST_MS) };
  });

/**
 * A gesture enters the browser as a finger's does. Playwright's own tap is stamped and then held while the page is asked
 * what lies under it, which adds two frames to a busy page's time.
 */
const touch = (devtools, point) =>
  devtools.send('Input.synthesizeTapGesture', { ...point, gestureSourceType: 'touch' });

/** Touches buttons at random, with motion and sound on, and returns how many. */
async function tapAbout(page, devtools) {
  const rng = seededRng(1);
  let count = 0;
  for (const end = Date.now() + PLAY_MS; Date.now() < end;) {
    const point = await page.evaluate(middleOfButton, { selector: ONWARD, luck: rng.int(0, 9999) });
    if (point) count++;
    await Promise.all([point && touch(devtools, point), page.waitForTimeout(BETWEEN_TAPS_MS)]);
  }
  return count;
}

export async function playing(lab) {
  const rows = { taps: [], frames: [] };
  for (const [name, settings] of Object.entries(PLAYS)) {
    const baseline = await watch(lab, lab.baseline, FIRST_FRAME, (page) => page.waitForTimeout(BASELINE_MS));
    const link = lab.link({ ...settings, players: 'child,child', seed: 1 });
    const { taps, frames } = await watch(lab, link, BOARD_READY, tapAbout);
    const [tap, frame] = [taps, frames].map((values) => percentile(values, 0.95));
    rows.taps.push({
      figure: `Tap to response, 95th percentile, ${name}`,
      measured: `${ms(tap)} (${taps.length} taps)`,
      target: '< 100 ms',
      isMet: tap < 100,
    });
    rows.frames.push({
      figure: `Frame in motion, 95th percentile, ${name}`,
      measured: `${ms(frame)} (${frames.length} frames)`,
      baseline: ms(percentile(baseline.frames, 0.95)),
      target: '≤ 34 ms',
      isMet: frame <= 34,
    });
  }
  return [...rows.taps, ...rows.frames];
}
