// The page's main uses, in each browser. No test depends on the engine's taste or the machine's speed.
import assert from 'node:assert/strict';
import { MISSED_WIN } from './games.js';
import { visitsIn } from './harness.js';

const ANNOTATED = `[Game "Pente"]
[Player 1 Name "Ada"]
[Player 2 Name "Brunel"]

1. K10 L9 {Usual.} (1... L11 2. G10) 2. N10 J7 *`;

const browsers = [visitsIn('Chromium'), visitsIn('Firefox')];
const visit = (...test) => browsers.forEach((visitIn) => visitIn(...test));

visit('a game with a capture is played to its end', async (user) => {
  await user.click('K10', 'L10', 'K11', 'M10');
  await user.reaches(4);
  assert.deepEqual(await user.points('.exposed'), ['L10', 'M10']);
  await user.click('N10');
  await user.reaches(5);
  assert.deepEqual(await user.points('.taken'), ['L10', 'M10']);
  assert.deepEqual(await user.points('.stone.black'), []);
  assert.equal(await user.text('#player-1 .captures'), '2/10 taken');
  await user.click('K10');
  await user.sees('#notice', 'K10 is occupied');
  await user.click('A1', 'K12', 'C1');
  await user.reaches(8);
  assert.deepEqual(await user.points('.threat.white'), ['K13', 'K9']);
  await user.click('K13', 'K14', 'K9');
  await user.sees('#analysis-status', 'White wins with five in a row.');
  assert.deepEqual(await user.points('.five'), ['K10', 'K11', 'K12', 'K13', 'K9']);
});

visit(
  'a game against the engine keeps the opening rule, and survives a reload',
  async (user, page) => {
    await user.startGame({ rules: 'tournament', level: '1' });
    await user.sees('#game-title', 'Tournament');
    assert.deepEqual(await user.points('.allowed'), ['K10']);
    await user.click('A1');
    await user.sees('#notice', 'The tournament opening rule bars A1.');
    await user.click('K10');
    await user.reaches(2);
    await page.reload();
    await user.sees('#play-headline', 'Your move, as White.');
    await user.reaches(2);
    await user.press('Take back');
    await user.sees('#spoken', /^White to move/);
    await user.click('K10');
    await user.reaches(2);
    await user.press('Resign');
    await user.sees('#play-headline', 'The game is over: 0-1.');
  },
);

visit(
  'an import keeps its variations, through edits, a reload and an export',
  async (user, page) => {
    await user.drop('club.pgn', Buffer.from(`\ufeff${ANNOTATED}`, 'utf16le'));
    await user.reaches(4);
    assert.equal(await page.title(), 'Ada – Brunel · Pentad');
    await user.lists('K10 L9 {Usual.} (L11 G10) N10 J7');
    await user.keys('Home', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'End');
    await user.sees('#spoken', 'Move 3, G10.');
    await user.press('Promote');
    await page.fill('#comment', 'Mine.');
    await page.reload();
    await user.sees('#spoken', 'Move 3, G10.');
    await user.lists('K10 L11 (L9 {Usual.} N10 J7) G10 {Mine.}');
    await page.keyboard.press('Delete');
    await user.reaches(2);
    await user.press('Undo');
    await user.reaches(3);
    assert.match(
      await user.exported(),
      /K10 L11 \(1\.\.\. L9 \{Usual\.\} 2\. N10 J7\) 2\. G10 \{Mine\.\}/,
    );
  },
);

visit('a review marks the faults, and its graph leads to a move', async (user, page) => {
  await user.paste(MISSED_WIN);
  await user.reaches(8);
  await user.tab('Review');
  await page.selectOption('#review-nodes', '20000');
  await user.press('Review 8 moves');
  await page.locator('#graph .fault.missed-win').first().click();
  await user.sees('#review-headline', '7. C3: missed win');
  assert.match(await user.listed(), /C3\?\?/);
  await page.reload();
  await user.sees('#review-headline', '7. C3: missed win');
  await user.press('Annotate');
  await user.sees('#moves .remark', /^Missed win/);
  await page.getByRole('button', { name: /^Try [JN]10$/ }).click();
  await user.sees('#spoken', /^Move 7, [JN]10/);
});

// The server allows four searches, so five that were not cancelled would end in a refusal.
visit(
  'lines deepen while the board takes moves, and each move cancels a search',
  async (user, page) => {
    await page.selectOption('#analysis-time', '60000');
    await page.keyboard.press('e');
    for (const [i, point] of ['K10', 'L9', 'N10', 'J7', 'D4', 'Q16'].entries()) {
      await user.click(point);
      await user.reaches(i + 1);
      await user.sees('#analysis-status[aria-busy=true]', /Depth ([2-9]|\d\d)/);
      assert.equal((await user.points('.candidate')).length, 3);
      if (i === 0) assert.match(String((await user.points('.twin.best')).length), /^[37]$/);
      if (i === 1) await user.sees('#analysis-status', 'by the built-in solution');
      if (i === 2) assert.deepEqual(await user.points('.twin'), []);
    }
    assert.match(await page.getAttribute('#chance', 'aria-label'), /chance is \d+%/);
    await page.locator('#lines li > button').first().hover();
    // Any stone of the line but its last may have been captured.
    await page.waitForFunction(() => {
      const length = 1 + document.querySelectorAll('#lines li:first-child .pv button').length;
      const ghosts = [...document.querySelectorAll('#board .ghost')];
      return ghosts.some((ghost) => ghost.textContent === String(length));
    });
    await page.locator('#lines li > button').first().click();
    await user.reaches(7);
  },
);

visit(
  'a move that cancels a preview raises no error',
  async (user, page) => {
    await page.keyboard.press('e');
    await user.click('K10');
    await user.reaches(1);
    await user.sees('#analysis-status', /Depth/);
    await page.evaluate(() => {
      window.fakes.position = async function* (name, body, { signal }) {
        delete window.fakes.position;
        window.isPreviewHeld = true;
        yield await new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
      };
    });
    await page.locator('#lines li > button').first().hover();
    await page.waitForFunction(() => window.isPreviewHeld);
    await page.keyboard.press('ArrowLeft');
    await user.reaches(0);
  },
  { hasFakes: true },
);

visit('an edited position goes into a link', async (user, page) => {
  await user.tab('Edit');
  await user.sees('#edit-taker-1', 'White has taken');
  await user.click('K10', 'L10', 'M10', 'M10');
  await page.selectOption('#edit-tool', '2');
  await user.click('J10');
  await page.selectOption('#edit-turn', '2');
  await page.focus('#edit-captured-2');
  await user.keys('Control+a', '3');
  await user.press('Start from here');
  await user.sees('#notice', 'cannot be 3');
  await page.reload();
  await user.sees('#edit-taker-2', 'Black');
  await page.focus('#edit-captured-2');
  await user.keys('Control+a', '4');
  await user.press('Start from here');
  await page.locator('#panel-analyse').waitFor();
  await user.click('M10');
  await user.sees('#player-2 .captures', '6/10');
  await user.press('Share');

  const friend = await user.friend(await page.inputValue('#share-link'));
  await friend.sees('#player-2 .captures', '6/10');
  assert.deepEqual(await friend.points('.stone'), ['J10', 'M10']);
  await friend.leave();
});

visit('the keyboard alone plays and explores', async (user, page) => {
  await user.keys('b', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter', 'Escape');
  await user.sees('#spoken', 'Move 2, L9.');
  await user.keys('m', 'n', '1', '0', 'Enter', 'Escape');
  await user.sees('#spoken', 'Move 3, N10.');
  await user.keys('Home', '4');
  await page.locator('#book-moves button').first().waitFor();
  await page.focus('#tab-explore');
  for (let i = 0; i < 20 && !(await page.locator('#book-moves :focus').count()); i++)
    await user.keys('Tab');
  await user.keys('Enter');
  await user.reaches(1);
});
