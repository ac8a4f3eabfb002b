// Prints how long the page takes from a click to the stone, and to the first line of analysis,
// while the search of the position before is still running. Run it on a quiet machine.
import { startBrowser, startServer } from './harness.js';
import { Visitor } from './visitor.js';

const MOVES = 'K10 L9 N10 J7 D4 Q16 D16 Q4 G13 O13 G4 N4 C10 R10 K17 K3 F8 O7 H16 S7'.split(' ');

/** Runs in the page. Each time ends at the frame that draws the change. */
async function timeClick([clientX, clientY]) {
  const drawn = (id) =>
    new Promise((resolve) => {
      const element = document.getElementById(id);
      const observer = new MutationObserver(() => {
        if (!element.hasChildNodes()) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      });
      observer.observe(element, { childList: true });
    });
  const start = performance.now();
  const stone = drawn('layer-stones');
  const line = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(drawn('layer-candidates'));
    });
    observer.observe(document.getElementById('layer-stones'), { childList: true });
  });
  document.getElementById('board').dispatchEvent(new MouseEvent('click', { clientX, clientY }));
  return { stone: await stone, line: await line };
}

const [server, browser] = await Promise.all([startServer(), startBrowser('Chromium')]);
const user = await Visitor.arrive(browser, server.url);
const times = [];
for (const move of MOVES) {
  await user.page.waitForTimeout(300);
  times.push(await user.page.evaluate(timeClick, await user.placeOf(move)));
}
await user.leave();
await Promise.all([browser.close(), server.stop()]);

for (const kind of ['stone', 'line']) {
  const sorted = times.map((time) => Math.round(time[kind])).sort((a, b) => a - b);
  console.log(
    `click to ${kind}: median ${sorted[sorted.length >> 1]} ms, most ${sorted.at(-1)} ms`,
  );
}
