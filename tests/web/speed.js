// Compares the page with no server, in Chromium, with the native program: nodes a second on one
// thread, side by side. Then it prints the memory of the tab at work. Run it on a quiet machine.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PENTAD, STATIC_PAGE, startBrowser } from './harness.js';
import { ISOLATING, startHost } from './host.js';
import { Visitor } from './visitor.js';

const NODES = 1500000;
const POSITIONS = [
  ['tournament', 'K10 L9 N10 L11'],
  ['standard', 'K9 L8 N9 D4'],
  ['keryo', 'K10 L9 N10 J7'],
  ['gomoku', 'c3 h9 d5 g8'],
  ['renju', 'h8 h9 h6 i10'],
];

async function compareSpeed(user) {
  for (const [rules, moves] of POSITIONS) {
    const flags = ['--rules', rules, `--nodes=${NODES}`, '--time=60000', '--json'];
    const native = JSON.parse(execFileSync(PENTAD, ['analyse', '-', ...flags], { input: moves }));
    const web = await user.ask('analyse', { rules, moves: moves.split(' '), nodes: NODES });
    const ratio = (native.time_ms / web.time_ms).toFixed(2);
    console.log(`${rules}: ${ratio} of native speed; ${web.nodes} and ${native.nodes} nodes`);
  }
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
  if (headers !== ISOLATING) await compareSpeed(user);
  const kind = headers === ISOLATING ? 'with' : 'without';
  console.log(`${kind} threads, the tab takes ${await measureMemory(user, browser)} MB at most`);
  await user.leave();
  await browser.close();
  host.stop();
}
