// Compares the page with no server, in Chromium, with the native program: nodes a second on one
// thread, side by side. Then it prints the memory of the tab at work. Run it on a quiet machine.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PENTAD, STATIC_PAGE, startBrowser } from './harness.js';
import { ISOLATING, startHost } from './host.js';
import { Visitor } from './visitor.js';

const NODES = 500000;
const ROUNDS = 5;
const POSITIONS = [
  ['tournament', 'K10 L9 N10 L11'],
  ['standard', 'K9 L8 N9 D4'],
  ['keryo', 'K10 L9 N10 J7'],
  ['gomoku', 'c3 h9 d5 g8'],
  ['renju', 'h8 h9 h6 i10'],
];

async function compareSpeed(user, rules, moves) {
  const flags = ['--rules', rules, `--nodes=${NODES}`, '--time=60000', '--json'];
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = JSON.parse(execFileSync(PENTAD, ['analyse', '-', ...flags], { input: moves }));
    const web = await user.ask('analyse', { rules, moves: moves.split(' '), nodes: NODES });
    assert.equal(web.nodes, native.nodes);
    ratios.push(native.time_ms / web.time_ms);
  }
  const median = ratios.sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(`${rules}: ${median.toFixed(2)} of native speed`);
}

/** The private memory of the browser's largest renderer, which is the tab's. */
async function tabMegabytes(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const kilobytes = ({ id }) =>
    [...readFileSync(`/proc/${id}/status`, 'utf8').matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)].reduce(
      (sum, [, size]) => sum + Number(size),
      0,
    );
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(kilobytes)) / 1000;
}

async function measureMemory(user, browser) {
  const [rules, moves] = POSITIONS[0];
  const position = { rules, moves: moves.split(' ') };
  let most = 0;
  const watch = setInterval(async () => (most = Math.max(most, await tabMegabytes(browser))), 200);
  for (const name of ['analyse', 'prove', 'analyse'])
    await Promise.all([
      user.ask(name, { ...position, time: 10000 }),
      user.ask('review', { ...position, nodes: 500000 }),
    ]);
  clearInterval(watch);
  return Math.round(most);
}

for (const headers of [{}, ISOLATING]) {
  const [host, browser] = await Promise.all([
    startHost(STATIC_PAGE, headers),
    startBrowser('Chromium'),
  ]);
  const user = await Visitor.arrive(browser, host.url);
  await user.keys('e');
  if (headers !== ISOLATING)
    for (const [rules, moves] of POSITIONS) await compareSpeed(user, rules, moves);
  const kind = headers === ISOLATING ? 'with' : 'without';
  console.log(`${kind} threads, the tab takes ${await measureMemory(user, browser)} MB at most`);
  await user.leave();
  await browser.close();
  host.stop();
}
