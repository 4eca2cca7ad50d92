import RU from '../../locales/ru/play.json' with { type: 'json' };
import { range } from '../../src/core/lists.ts';
import { pick, seededRng } from '../../src/core/rng.ts';
import { DEFAULT_OPTIONS } from '../../src/games/options.ts';
import { startingEstimates } from '../../src/learning/estimates.ts';
import { advance } from '../../src/session/advance.ts';
import { seatView } from '../../src/session/own-tablets.ts';
import { freePlayPlan } from '../../src/session/plan.ts';
import { startSession } from '../../src/session/segments.ts';
import { viewFor } from '../../src/session/view-for.ts';
import { openConnection } from '../../src/sync/connection.ts';
import { PROTOCOL } from '../../src/sync/protocol.ts';
import { openTableHost } from '../../src/sync/table-host.ts';
import { openTableSeat } from '../../src/sync/table-seat.ts';
import { realSchool } from './class-schools.js';
import { fill, onBothEngines, using } from './class.js';
import { ms, percentile } from './figures.js';

const TABLES = 100;
const TABLES_IN_CLASS = 5;
const SEATS = 3;
/** Each of the other tables moves on this often, which is quicker than children do. */
const STEP_MS = 1500;
const TAPS = 100;
const PLAYER = { kind: 'child', avatar: 'fox', name: '', children: [], estimates: startingEstimates(6), pinned: null };

async function openLine(school, classNumber) {
  const { site, joined } = await school.join(classNumber, 'tablet');
  const line = openConnection(site, () => ({ protocol: PROTOCOL, token: joined.token }));
  const { device } = await new Promise((resolve) => line.on('welcome', resolve));
  return { ...line, id: device.id };
}

/** A real match of Enchantresses, with the page's own code at both ends of the line and no screens. Returns what ends it. */
async function busyTable(school, number) {
  const [own, ...lines] = await Promise.all(
    range(0, SEATS).map(() => openLine(school, Math.floor(number / TABLES_IN_CLASS))),
  );
  const [address, rng] = [`${own.id}.bench`, seededRng(number)];
  const request = { game: 'enchantresses', options: DEFAULT_OPTIONS, minutes: null, rollOff: false, tutorial: false };
  const fresh = () => startSession(freePlayPlan(request, Array(SEATS).fill(PLAYER), rng.int(1, 1e6)));
  let state = fresh();
  const host = openTableHost(own, () => address, { holders: lines.map(({ id }) => id), serial: 0 });
  function act(actor, revision, command) {
    state = advance(state, { actor, revision, command }).state ?? state;
    if (state.isFinished) state = fresh();
    host.publish();
  }
  const chairs = () => lines.map(({ id }) => ({ id, avatar: 'fox', name: '', kind: 'open' }));
  host.begin({ game: request.game, chairs, screenFor: (place) => seatView(state, place), act });
  host.publish();

  const seats = lines.map((line) => openTableSeat(line, address));
  function step() {
    const { controls, revision } = viewFor(state, 'shared-screen');
    const offered = seats.flatMap((seat) =>
      (seat.shown.peek()?.screen.view.controls ?? []).map((control) => ({ seat, ...control })),
    );
    const enabled = offered.filter(({ isEnabled }) => isEnabled);
    if (controls.length === 0 || enabled.length === 0) return act('table', revision, { type: 'next' });
    const { seat, command } = pick(enabled, rng);
    seat.insist({ type: 'act', revision, command });
    setTimeout(() => seat.settle(-1), STEP_MS / 2);
  }
  const timer = setInterval(step, STEP_MS + rng.int(-200, 200));
  return () => [host, ...seats, own, ...lines].forEach((part) => part.close(), clearInterval(timer));
}

/** Notes when the frame after each change of the page has been painted. Both pages read the same machine's clock. */
function watchFrames() {
  window.painted = () =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
}

/** One table and one seat in real browsers. Only the seat's own taps are timed, when the table is waiting for them. */
async function timeTaps(school, { visit }) {
  await fill(school, school.ids[0], 1);
  const [there, here] = [await school.join(0, 'tablet'), await school.join(0, 'tablet')];
  const key = `#join=${school.keys[0].tablet}`;
  const match = 'game=caps-race&players=child,bot&seats=own&seed=1&tutorial=off&motion=off&prompts=off';
  const options = { serviceWorkers: 'block', prepare: watchFrames };
  return visit(`${there.site}?lang=ru&sound=off&${match}${key}`, options, (table) =>
    visit(`${here.site}?lang=ru&sound=off${key}`, options, async (seat) => {
      await seat.locator('[data-play=table]', { has: seat.locator('[data-empty=true]') }).click();
      await seat.locator('[data-play=player]').first().click();
      const delays = [];
      while (delays.length < TAPS) {
        await seat.waitForTimeout(300);
        const isHers = (await seat.locator('.tray [data-play]:enabled').count()) > 0;
        if (!isHers) {
          const again = table.getByRole('button', { name: RU.label.again });
          await table
            .locator('.tray [data-play]')
            .or(again)
            .evaluateAll(([button]) => button?.click());
          continue;
        }
        await table.evaluate(() => void (window.next = window.painted()));
        const tapped = await seat.evaluate(
          () => [Date.now(), document.querySelector('.tray [data-play]:enabled').click()][0],
        );
        delays.push((await table.evaluate(() => window.next)) - tapped);
      }
      return delays;
    }),
  );
}

export const tables = (lab) =>
  onBothEngines((name, postgres) =>
    using(realSchool(TABLES / TABLES_IN_CLASS, postgres), async (school) => {
      const others = await Promise.all(range(1, TABLES - 1).map((number) => busyTable(school, number)));
      const delays = await timeTaps(school, lab).finally(() => others.forEach((close) => close()));
      const slow = percentile(delays, 0.95);
      const figure = `${name}: a tap on a tablet to the table’s next frame, 95th percentile, with ${TABLES} tables open`;
      return [{ figure, measured: ms(slow), target: 'within 150 ms', isMet: slow <= 150 }];
    }),
  );
