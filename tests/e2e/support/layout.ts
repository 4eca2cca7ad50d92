export const SIZES = [
  [320, 480],
  [367, 666],
  [462, 666],
  [714, 666],
  [800, 450],
  [1024, 768],
  [3840, 2160],
].map(([width, height]) => ({ width, height }));

/** Resolves once the page has been laid out for its present size. */
export const laidOut = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

/** What is wrong with the screen as it stands: overflow, clipped text, or a small, covered or overlapping button. */
export async function layoutFaults(page) {
  await laidOut(page);
  return page.evaluate(() => {
    const faults = [];
    const fault = (what, element) =>
      faults.push(`${what}: ${element.className} "${element.getAttribute('aria-label') ?? element.textContent}"`);
    const isInside = (inner, outer) =>
      inner.left >= outer.left - 1 &&
      inner.top >= outer.top - 1 &&
      inner.right <= outer.right + 1 &&
      inner.bottom <= outer.bottom + 1;
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    // The adult's settings and rulebook scroll; nothing of the child's does.
    const isChecked = (element) =>
      !element.closest('.settings, .how-rules, .visually-hidden') && element.checkVisibility();

    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push('the page scrolls');
    const board = document.querySelector('.board');
    if (board && Math.min(board.clientWidth, board.clientHeight) < 0.4 * Math.min(innerWidth, innerHeight))
      fault('the board is squeezed', board);

    const buttons = [...document.querySelectorAll('button, a, input')].filter(isChecked);
    for (const button of buttons) {
      const box = button.getBoundingClientRect();
      const narrowest = button.matches('.cell') && innerWidth < 540 ? 28 : 44;
      if (box.width < narrowest - 0.1 || box.height < 43.9) fault('small button', button);
      if (!isInside(box, screen)) fault('button off the screen', button);
      const points = [0.2, 0.5, 0.8].flatMap((x) => [0.2, 0.5, 0.8].map((y) => [x, y]));
      const isOnTop = ([x, y]) =>
        button.contains(document.elementFromPoint(box.left + x * box.width, box.top + y * box.height));
      // A resting button lets touches through.
      if (!button.matches('[data-resting]') && !points.every(isOnTop)) fault('covered button', button);
    }

    const texts = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const parent = texts.currentNode.parentElement;
      const isForReaders = [parent, parent.parentElement].some((each) => getComputedStyle(each).clip !== 'auto');
      if (!texts.currentNode.data.trim() || !isChecked(parent) || isForReaders) continue;
      // A name that a user has typed may be of any length, and ends in an ellipsis.
      if (parent.matches('.name') && /-/.test(parent.textContent)) continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const leading = parseFloat(getComputedStyle(parent).fontSize) * 0.2;
      const ink = { left, right, top: top + leading, bottom: bottom - leading };
      const holders = [parent.closest('.name'), parent.closest('button, .card, .bubble'), parent.closest('.talk')];
      const boxes = holders.filter((holder) => holder?.clientWidth).map((holder) => holder.getBoundingClientRect());
      if (![screen, ...boxes].every((box) => isInside(ink, box))) fault('clipped text', parent);
    }
    for (const face of document.querySelectorAll('.talk .face'))
      if (!isInside(face.getBoundingClientRect(), face.closest('.talk').getBoundingClientRect()))
        fault('clipped picture', face);
    return faults;
  });
}
