// Runs in the page, before the app. Times are on one clock for all pages, so that two can be compared.
const { document, MutationObserver, requestAnimationFrame } = globalThis;
const { timeOrigin } = performance;

/** Until the user does something, the action is opening the page. */
let actedAt = timeOrigin;
for (const type of ['pointerdown', 'keydown', 'beforeinput']) {
  globalThis.addEventListener(type, ({ timeStamp }) => (actedAt = timeOrigin + timeStamp), true);
}

// A download leaves no mark on the page, so this makes one.
const { createObjectURL } = URL;
URL.createObjectURL = (content) => {
  document.body.toggleAttribute('data-downloaded', true);
  return createObjectURL(content);
};
performance.setResourceTimingBufferSize(10_000);

const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

function testFor({ selector, text = '', changes }) {
  const before = textsOf(selector).join();
  return changes
    ? () => textsOf(selector).join() !== before
    : () => textsOf(selector).some((found) => new RegExp(text).test(found));
}

/** For how long at least one API call was under way. */
function apiMsBetween(from, to) {
  let total = 0;
  let countedTo = from;
  for (const { name, startTime, responseEnd } of performance.getEntriesByType('resource')) {
    const [start, end] = [timeOrigin + startTime, timeOrigin + responseEnd];
    if (!name.includes('/api/') || start < from || end > to) continue;
    total += Math.max(0, end - Math.max(start, countedTo));
    countedTo = Math.max(countedTo, end);
  }
  return total;
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
let shown;

globalThis.stopwatch = {
  watchFor(goal) {
    const isReached = testFor(goal);
    if (isReached()) throw new Error(`${goal.selector} was on screen before the action.`);
    shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isReached() && !document.querySelector('[role=alertdialog]:not([data-seen])')) return;
        document.querySelector('[role=alertdialog]')?.toggleAttribute('data-seen', true);
        observer.disconnect();
        resolve(isReached());
      });
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, everything);
    }).then(async (wasReached) => {
      await painted();
      return { wasReached, shownAt: timeOrigin + performance.now() };
    });
  },
  shown: () => shown,
  since: (shownAt) => ({ ms: shownAt - actedAt, apiMs: apiMsBetween(actedAt, shownAt) }),
};
