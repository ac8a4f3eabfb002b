// The page as a user meets it. No test depends on the engine's taste or on the machine's speed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PENTAD, example, scratchFile, startServer, visitsIn } from './harness.js';

const HERE = import.meta.dirname;
const visit = visitsIn();

async function startGame(user, fields, button) {
  await user.press('New game');
  for (const [id, value] of Object.entries(fields))
    await user.page.selectOption(`#new-${id}`, value);
  await user.press(button);
  await user.page.locator('#new-dialog').waitFor({ state: 'hidden' });
}

const listedMoves = (page) =>
  page.locator('#moves .move').evaluateAll((moves) => moves.map((m) => m.lastChild.data).join(' '));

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

visit('the engine captures and wins against a careless player', async (user, page) => {
  await user.paste('X: K10 A1\nO: L10 M10\nto move: O\ncaptured: X 8, O 0');
  await user.sees('#player-1 .captures', '8/10');
  await user.tab('Play');
  await page.selectOption('#level', '4');
  await user.press('Play Black');
  await user.sees('#play-headline', 'Your move, as Black.');
  await user.press('Hint');
  await user.sees('#play-detail', 'Pentad would play N10.');
  await user.click('T19');
  await user.sees('#play-headline', 'White wins by captures.');
  assert.deepEqual(await user.points('.taken'), ['L10', 'M10']);
  assert.equal(await user.text('#player-1 .name'), 'Pentad, level 4');
});

visit(
  'a game against the engine keeps the opening rule, and survives a reload',
  async (user, page) => {
    await startGame(user, { rules: 'tournament', level: '1' }, 'Play Pentad');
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

visit('a swap opening is played from either seat', async (user) => {
  await startGame(user, { rules: 'gomoku', opening: 'swap2', seat: 'second' }, 'Play Pentad');
  await user.sees('#play-headline', 'Take a colour, or place 2 more stones.');
  await user.press('Take Black');
  await user.reaches(4);
  await user.sees('#play-headline', 'Your move, as Black.');

  await startGame(
    user,
    { rules: 'standard', opening: 'swap', seat: 'first', level: '8' },
    'Play Pentad',
  );
  await user.click('K10', 'A1', 'L10', 'T1');
  await user.reaches(5);
  await user.sees('#play-headline', 'Your move, as Black.');
});

const ANNOTATED = `[Game "Pente"]
[Player 1 Name "Ada"]
[Player 2 Name "Brunel"]

1. K10 L9 {Usual.} (1... L11 2. G10) 2. N10 J7 *`;

visit(
  'an import keeps its variations, through edits, a reload and an export',
  async (user, page) => {
    await user.drop('club.pgn', Buffer.from(`\ufeff${ANNOTATED}`, 'utf16le'));
    await user.reaches(4);
    assert.equal(await page.title(), 'Ada – Brunel · Pentad');
    assert.equal(await listedMoves(page), 'K10 L9 L11 G10 N10 J7');
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'End'])
      await page.keyboard.press(key);
    await user.sees('#spoken', 'Move 3, G10.');
    await user.press('Promote');
    await page.fill('#comment', 'Mine.');
    await page.reload();
    await user.sees('#spoken', 'Move 3, G10.');
    assert.equal(await listedMoves(page), 'K10 L11 L9 N10 J7 G10');
    await page.keyboard.press('Delete');
    await user.reaches(2);
    await user.press('Undo');

    await user.press('Share');
    const [download] = await Promise.all([page.waitForEvent('download'), user.press('Download')]);
    const text = readFileSync(await download.path(), 'utf8').replace(/\s+/g, ' ');
    assert.match(text, /K10 L11 \(1\.\.\. L9 \{Usual\.\} 2\. N10 J7\) 2\. G10 \{Mine\.\}/);
  },
);

visit('a zip lists its games, and a bad text says what is wrong', async (user, page) => {
  await user.click('C3');
  await user.reaches(1);
  await user.press('Open');
  await page.setInputFiles('#open-file', join(HERE, 'club.zip'));
  await user.sees('#file-count', '2 games in the file');
  await page.getByRole('button', { name: 'Cy – Di' }).click();
  await user.sees('#game-title', 'Gomoku 15×15');
  await user.paste('K10 L9\nL9');
  await user.sees('#open-problems', 'line 2: move 3: L9 is occupied');
  await page.getByRole('button', { name: /^C3/ }).click();
  await user.sees('#spoken', 'Move 1, C3.');
});

visit('markup in a name or a comment stays text', async (user, page) => {
  const [name, comment] = ['<img src=x onerror=alert(1)>', '</p><script>alert(2)</script><i>&amp;'];
  const game = `[Game "Pente"]\n[Player 1 Name "${name}"]\n\n1. K10 {${comment}} L9 *\n\n`;
  page.on('dialog', () => user.faults.push('a script ran'));
  await user.drop(`${name}.pgn`, `${game}${game}[Game "Pente"]\n\n1. K10 K10 *\n`);
  await user.reaches(2);
  assert.equal(await user.text('#player-1 .name'), name);
  assert.equal(await user.text('#moves .remark'), comment);
  await user.sees('#file-games', name);
  await user.sees('#open-problems', name);
  assert.equal(await page.locator('img[src=x], body script, i').count(), 0);
});

visit('a review marks the faults, and its graph leads to a move', async (user, page) => {
  await user.paste('K10 A1 L10 T1 M10 A19 C3 N10');
  await user.reaches(8);
  await user.tab('Review');
  await page.selectOption('#review-nodes', '20000');
  await user.press('Review 8 moves');
  await page.locator('#graph .fault.missed-win').first().click();
  await user.sees('#review-headline', '7. C3: missed win');
  assert.match(await listedMoves(page), /C3\?\?/);
  await page.reload();
  await user.sees('#review-headline', '7. C3: missed win');
  await user.press('Annotate');
  await user.sees('#moves .remark', /^Missed win/);
  await page.getByRole('button', { name: /^Try [JN]10$/ }).click();
  await user.sees('#spoken', /^Move 7, [JN]10/);
});

visit('a proof refutes each defence', async (user) => {
  await user.drop('puzzle.txt', readFileSync(example('puzzle.txt')));
  await user.sees('#game-title', '9×9');
  await user.tab('Prove it');
  await user.sees('#prove-headline', 'Proved: White wins within 5 plies.');
  await user.page.getByRole('button', { name: /then defend$/ }).click();
  await user.sees('#prove-detail', 'Try any move for Black');
  await user.click('B2');
  await user.sees('#prove-headline', 'White wins with five in a row.');
  await user.sees('#prove-detail', 'B2 fails to');
  await user.press('Try another defence');
  await user.reaches(1);
  await user.click('D4');
  await user.sees('#prove-detail', 'D4 fails to D5.');
  await user.sees('#prove-headline', 'White wins within 2 plies.');
  await user.page.getByRole('button', { name: /^Defend with/ }).click();
  await user.sees('#prove-headline', 'White wins with five in a row.');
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
    }
    assert.match(await page.getAttribute('#chance', 'aria-label'), /chance is \d+%/);
    await page.locator('#lines li > button').first().hover();
    assert.notDeepEqual(await user.points('.ghost'), []);
    await page.locator('#lines li > button').first().click();
    await user.reaches(7);
  },
);

visit('an edited position goes into a link', async (user, page) => {
  await user.tab('Edit');
  await user.sees('#edit-taker-1', 'White has taken');
  await user.click('K10', 'L10', 'M10', 'M10');
  await page.selectOption('#edit-tool', '2');
  await user.click('J10');
  await page.selectOption('#edit-turn', '2');
  await page.fill('#edit-captured-2', '3');
  await user.press('Start from here');
  await user.sees('#notice', 'cannot be 3');
  await page.reload();
  await page.fill('#edit-captured-2', '4');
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
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type('b', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter', 'Escape');
  await user.sees('#spoken', 'Move 2, L9.');
  await type('m', 'n', '1', '0', 'Enter', 'Escape');
  await user.sees('#spoken', 'Move 3, N10.');
  await type('Home', '4');
  await page.locator('#book-moves button').first().waitFor();
  for (let i = 0; i < 20 && !(await page.locator('#book-moves :focus').count()); i++)
    await type('Tab');
  await type('Enter');
  await user.reaches(1);
});

visit(
  'on a phone the page fits, and a move takes two taps',
  async (user, page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    for (const point of ['C3', 'K10', 'K10'])
      await page.touchscreen.tap(...(await user.placeOf(point)));
    await user.reaches(1);
    assert.deepEqual(await user.points('.stone'), ['K10']);
  },
  { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: 'dark' },
);

visit('the page opens the file and explores the book of the command line', async (first) => {
  const book = scratchFile('club.book');
  const input = 'result\tmoves\n1-0\tK10 L9\n0-1\tK10 K9\n';
  execFileSync(PENTAD, ['book', 'build', '-', '--out', book], { input, stdio: 'pipe' });
  const own = await startServer(example('renju.txt'), '--book', book);
  const user = await first.friend(own.url);
  await user.sees('#game-title', 'Renju');
  await user.paste('K10');
  await user.sees('#game-title', 'Standard');
  await user.tab('Explorer');
  await user.sees('#explore-summary', '2 games.');
  await user.page.reload();
  await user.sees('#book-moves .results', '100%');
  await user.leave();
  await own.stop();
});
