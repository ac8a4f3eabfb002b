// The page that `pentad review --html` saves, opened from the disk.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { MISSED_WIN, pgn } from './games.js';
import { PENTAD, scratchFile, startBrowser } from './harness.js';
import { Visitor } from './visitor.js';

const NAME = '</script><b>Ada';

const report = scratchFile('review.html');
const input = pgn(NAME, 'Brunel', MISSED_WIN) + pgn('Cy', 'Di', 'K10 L10 A1 M10 N10');
execFileSync(PENTAD, ['review', '-', '--nodes', '5000', '--html', report], {
  input,
  stdio: 'pipe',
});

for (const name of ['Chromium', 'Firefox'])
  test(`a saved review shows its games, faults and lines (${name})`, async (t) => {
    const browser = await startBrowser(name);
    t.after(() => browser.close());
    const user = await Visitor.arrive(browser, `${pathToFileURL(report)}#1.7`);
    const stones = '#board circle:is(.white, .black)';
    assert.equal(await user.text('#title'), `${NAME} – Brunel`);
    await user.sees('#note h2', '7. C3?? · missed win');
    await user.counts(stones, 7);
    await user.page.locator('#note p', { hasText: 'Better' }).getByRole('button').last().click();
    await user.counts('#board .number', 3);
    await user.keys('Escape', 'ArrowLeft');
    await user.counts(stones, 6);
    await user.sees('#summary', 'Summary of 2 games');

    await user.page.selectOption('#games', { index: 1 });
    await user.press('End');
    await user.sees('#captured', 'Stones taken: 2 by white, 0 by black');
    await user.counts(stones, 3);
    await user.leave();
  });
