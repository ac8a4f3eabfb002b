// The page when the server stops, comes back, or is busy.
import assert from 'node:assert/strict';
import { MISSED_WIN } from './games.js';
import { visitsIn } from './harness.js';

const visitIn = visitsIn();
const visit = (name, body, options) => visitIn(name, body, { form: 'served', ...options });

const DOWN = 'Pentad does not answer';

visit(
  'the board stays what it shows while the server is away, and then works',
  async (user, page, server) => {
    await user.paste('K10 L9 N10 J7');
    await user.reaches(4);
    await server.stop();
    for (const key of ['ArrowLeft', 'Delete']) {
      await Promise.all([
        page.waitForEvent('requestfailed', (request) => request.url().endsWith('/position')),
        user.keys(key),
      ]);
      await user.sees('#notice', DOWN);
    }
    await user.keys('e');
    await user.sees('#analysis-status', DOWN);
    await user.reaches(4);

    await server.start();
    await user.counts('.candidate', 3);
    await user.click('D4');
    await user.lists('K10 L9 N10 J7 D4');
  },
);

visit(
  'a game against the engine goes on after a take-back without the server',
  async (user, page, server) => {
    await user.startGame({ level: '1' });
    await user.sees('#play-headline', 'Your move');
    await user.click('K10');
    await user.reaches(2);
    await server.stop();
    await user.press('Take back');
    await user.finds('.stone', []);
    await server.start();
    await page.route('**/api/move', (route) => route.abort(), { times: 1 });
    await user.click('C3');
    await user.reaches(2);
    assert.deepEqual(await user.points('.stone.white'), ['C3']);
  },
);

visit(
  'a review that loses the server says so, and can be run again',
  async (user, page, server) => {
    await user.paste(MISSED_WIN);
    await user.reaches(8);
    await user.tab('Review');
    await page.selectOption('#review-nodes', '2000000');
    await user.press('Review 8 moves');
    await user.sees('#review-headline', 'Reviewing…');
    await server.stop();
    await user.sees('#notice', DOWN);
    await server.start();
    await page.selectOption('#review-nodes', '20000');
    await user.press('Review 8 moves');
    await user.sees('#review-headline', '8. N10');
  },
);

visit(
  'each tab says that the server is busy, and tries again',
  async (user, page, server) => {
    await user.paste('K10 A1 L10 T1 M10 A19');
    await user.reaches(6);
    const other = new AbortController();
    const body = JSON.stringify({ moves: ['K9', 'L9'], time: 60000 });
    const search = await fetch(`${server.url}api/analyse`, {
      method: 'POST',
      body,
      signal: other.signal,
    });
    assert.equal(search.status, 200);
    await user.keys('e');
    await user.sees('#analysis-status', 'limit of searches');
    await user.tab('Prove it');
    await user.sees('#prove-detail', 'limit of searches');
    assert.equal(await user.text('#prove-headline'), 'Pentad could not search.');
    other.abort();
    await assert.rejects(search.text());
    while (!(await user.text('#prove-headline')).startsWith('Proved')) {
      await user.press('Try again');
      await user.sees('#prove-headline', /^Proved|could not/);
    }
  },
  { serve: ['--searches', '1'] },
);
