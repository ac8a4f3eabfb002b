// What only the page with no server has: its engine in workers, threads, and use offline.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { MISSED_WIN, zip } from './games.js';
import { STATIC_PAGE, startServer, visitsIn } from './harness.js';
import { ISOLATING } from './host.js';

const [chromium, firefox] = [visitsIn('Chromium'), visitsIn('Firefox')].map(
  (visitIn) => (name, body, options) => visitIn(name, body, { form: 'static', ...options }),
);
const visit = (...test) => [chromium, firefox].forEach((visitIn) => visitIn(...test));

const QUIET = ['K9', 'L8', 'N9', 'D4'];

test('all its files come to less than 3 MB, compressed', () => {
  const files = readdirSync(STATIC_PAGE, { recursive: true, withFileTypes: true });
  const sizes = files
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  assert.ok(sizes.length > 40 && sizes.reduce((a, b) => a + b) < 3e6);
});

visit('searches and reviews give the nodes and scores of the native program', async (user) => {
  const server = await startServer();
  const agree = async (name, request) => {
    const body = JSON.stringify(request);
    const answer = await fetch(`${server.url}api/${name}`, { method: 'POST', body });
    const native = JSON.parse((await answer.text()).trim().split('\n').at(-1));
    assert.equal(native.done, true);
    assert.deepEqual({ ...(await user.ask(name, request)), time_ms: 0 }, { ...native, time_ms: 0 });
  };
  try {
    for (const [rules, moves] of [
      ['standard', 'K9 L8 N9 L10 L9 M9 K8 K7'],
      ['keryo', 'K10 L9 N10 L11'],
      ['o-pente', 'K10 L9 N10 L11'],
      ['renju', 'h8 h9 j10 g8'],
      ['gomoku', 'c3 h9 d5 g8'],
    ])
      await agree('analyse', { rules, moves: moves.split(' '), nodes: 30000, lines: 2 });
    await agree('review', { moves: MISSED_WIN.split(' '), nodes: 5000 });
  } finally {
    await server.stop();
  }
});

/** Runs in the page. A search waits for those before it, which would take minutes if they went on. */
async function abandonSearches(moves) {
  const { stream } = await import(new URL('api.js', location));
  for (const name of ['analyse', 'prove', 'analyse', 'prove', 'analyse']) {
    const controller = new AbortController();
    const lines = stream(name, { moves, time: 60000 }, { signal: controller.signal });
    for (let line = await lines.next(); line.value.time_ms < 30;) line = await lines.next();
    controller.abort();
    await lines.next().catch(() => {});
  }
}

visit('a cancelled search stops, and its worker takes the next', async (user, page) => {
  await page.evaluate(() => (window.Worker = null));
  const hang = page.locator('#no-such-element').waitFor();
  await Promise.race([page.evaluate(abandonSearches, QUIET), hang]);
  assert.equal((await user.ask('move', { depth: 1 })).done, true);
});

visit('the board and a second search do not wait for the first', async (user, page) => {
  await user.paste(QUIET.join(' '));
  await page.selectOption('#analysis-time', '60000');
  await user.keys('e');
  await user.sees('#analysis-status[aria-busy=true]', /Depth/);
  assert.equal((await user.ask('position', { moves: ['A1'] })).ply, 1);
  assert.equal((await user.ask('move', { moves: ['A1'], depth: 1 })).done, true);
  assert.equal(await page.getAttribute('#analysis-status', 'aria-busy'), 'true');
});

/** Runs in the page. On one thread, the nodes that a depth takes are always the same. */
async function searchesDiffer(moves) {
  const { stream } = await import(new URL('api.js', location));
  const counts = new Set();
  for (let i = 0; i < 20 && counts.size < 2; i++)
    for await (const { depth, nodes } of stream('analyse', { moves, time: 60000 })) {
      if (depth < 12) continue;
      counts.add(nodes);
      break;
    }
  return counts.size > 1;
}

visit(
  'a host that allows it gets threads, except under a node limit',
  async (user, page) => {
    const hasCores = await page.evaluate(() => navigator.hardwareConcurrency > 1);
    assert.equal(await page.evaluate(searchesDiffer, QUIET), hasCores);
    const request = { moves: QUIET, nodes: 50000 };
    const [first, second] = [
      await user.ask('analyse', request),
      await user.ask('analyse', request),
    ];
    assert.deepEqual([first.nodes, first.lines], [second.nodes, second.lines]);
  },
  { headers: ISOLATING },
);

visit('a packed zip is read, with its names and older character sets', async (user) => {
  const game = (name) => Buffer.from(`(;GM[4]SZ[15]PB[${name}];B[hh])`, 'latin1');
  const archive = zip(
    {
      'gbk.sgf': game('\xC0\xEE\xC3\xF7\xBA\xDA\xCA\xA4'),
      'big5.sgf': game('\xB6\xC2\xB3\xD3\xAA\xBA\xB4\xD1'),
      'sjis.sgf': game('\x92\x86\x91\xBA\x87\x40\x82\xCC\x8F\x9F\x82\xBF'),
      'cyrillic.sgf': game('\xC8\xE2\xE0\xED\xEE\xE2'),
      'партия.pgn': '[Game "Pente"]\n\n1. K10 K10 *\n',
    },
    { isPacked: true },
  );
  await user.drop('club.zip', archive);
  await user.sees('#file-count', /^4 games in the file/);
  for (const name of ['李明黑胜', '黑勝的棋', '中村①の勝ち', 'Иванов'])
    await user.sees('#file-games', name);
  await user.sees('#open-problems', 'партия.pgn:3: move 2: K10 is occupied');
});

const isKept = () => navigator.serviceWorker.controller !== null;

visit('after one visit it works without its host', async (user, page, host) => {
  await page.waitForFunction(isKept);
  assert.equal(host.served.filter((name) => name === 'pentad.wasm').length, 1);
  host.stop();
  const tab = await user.newTab(`${user.url}#v=1&rules=standard&size=19&moves=${QUIET}`);
  await tab.reaches(4);
  await tab.keys('e');
  await tab.counts('.candidate', 3);
});

chromium('it can be installed', async (user, page) => {
  const devtools = await page.context().newCDPSession(page);
  const { errors, url, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { display, icons, start_url: start } = JSON.parse(data);
  assert.deepEqual([display, new URL(start, url).href], ['standalone', user.url]);
  for (const { src, sizes } of icons) {
    const picture = readFileSync(join(STATIC_PAGE, src));
    assert.equal(`${picture.readUInt32BE(16)}x${picture.readUInt32BE(20)}`, sizes);
  }
  assert.ok(icons.some(({ sizes }) => sizes === '512x512'));
});

chromium('a new release takes over whole, once the tabs are closed', async (user, page, host) => {
  await page.waitForFunction(isKept);
  host.change = (name, content) =>
    /\.(js|html)$/.test(name)
      ? String(content)
          .replace(/const RELEASE = '.*'/, "const RELEASE = 'next'")
          .replace('<html lang="en"', '<html lang="en-GB"')
      : content;
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
  });
  await page.reload();
  assert.equal(await page.getAttribute('html', 'lang'), 'en');
  await page.goto('about:blank');
  // The browser hands over a moment after the last tab has gone.
  while ((await (await user.load()).page.getAttribute('html', 'lang')) !== 'en-GB') {
    await page.goto('about:blank');
    await page.waitForTimeout(250);
  }
  assert.match(String(await page.evaluate(() => caches.keys())), /^pentad \S+ next$/);
});
