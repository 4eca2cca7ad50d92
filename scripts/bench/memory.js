import words from '../../locales/ru/app.json' with { type: 'json' };
import { GAMES, onward, playToResult, settle } from '../../tests/e2e/support/play.ts';
import { kilobytes } from './figures.js';

/** The games take turns, and these two matches are of the same one. */
const [EARLY, LATE] = [5, 50];

/** Runs in the page. Every texture is a canvas. */
function trackCanvases() {
  window.canvases = [];
  const { createElement } = Document.prototype;
  Document.prototype.createElement = function (tag, options) {
    const element = createElement.call(this, tag, options);
    if (tag === 'canvas') window.canvases.push(new WeakRef(element));
    return element;
  };
}

/** The bytes that the engine holds as compiled code, which grow as it optimises more of the same program. */
async function codeBytes(devtools) {
  let text = '';
  const collect = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (types[0][nodes[node]] === 'code') bytes += nodes[node + fields.indexOf('self_size')];
  return bytes;
}

async function weigh(page, devtools) {
  await settle(page);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1000);
  await devtools.send('HeapProfiler.collectGarbage');
  const textures = await page.evaluate(() => (window.canvases = window.canvases.filter((one) => one.deref())).length);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  const data = usedSize - (await codeBytes(devtools));
  return { 'Heap without compiled code': data, 'DOM nodes': nodes, Textures: textures };
}

/** Plays whole matches in one page, by way of the home screen, and weighs it on the first board of the next match. */
export function memory(lab) {
  const link = lab.link({ motion: 'off', challenge: 'untimed', seed: 1 });
  return lab.visit(link, { prepare: trackCanvases }, async (page, devtools) => {
    const press = (button) => button.dispatchEvent('click');
    const weights = {};
    for (let played = 0; ; played++) {
      await press(onward(page, 'game').nth(played % GAMES.length));
      await press(onward(page, 'start'));
      await page.locator('body[data-screen="play"]').waitFor();
      if (played === EARLY || played === LATE) weights[played] = await weigh(page, devtools);
      if (played === LATE) break;
      await playToResult(page, played);
      await press(page.getByRole('button', { name: words.home }));
    }
    return Object.entries(weights[LATE]).map(([name, late]) => {
      const early = weights[EARLY][name];
      const write = name.startsWith('Heap') ? kilobytes : String;
      return {
        figure: `${name} after ${LATE} matches`,
        measured: `${write(late)} (${write(early)} after ${EARLY})`,
        target: 'within 10%',
        isMet: late <= early * 1.1,
      };
    });
  });
}
