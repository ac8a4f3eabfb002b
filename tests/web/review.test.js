// Reviews, and the notes that Annotate makes of them.
import assert from 'node:assert/strict';
import { MISSED_WIN, pgn } from './games.js';
import { visitsIn } from './harness.js';

const visitIn = visitsIn();
const visit = (name, body) => visitIn(name, body, { hasFakes: true });

/** Reviews the line, and has the engine find just one fault in it. */
async function review(user, button, ply, better) {
  const judge = (move) => {
    if (move.ply !== ply) return { ...move, judgement: 'good', comment: null };
    const comment = `Mistake: ${move.move} has a chance of 9%; ${better[0]} wins in 3 plies.`;
    return { ...move, judgement: 'mistake', comment, best: better[0], best_pv: better };
  };
  await user.tamper('review', (found) => ({ ...found, moves: found.moves.map(judge) }));
  await user.page.selectOption('#review-nodes', '20000');
  await user.press(button);
  await user.button('Annotate').waitFor();
}

visit('Annotate replaces an earlier review’s notes, and keeps the player’s', async (user, page) => {
  await user.paste(pgn('Ada', 'Bo', '1. K10 A1 {Mine.} 2. L10! T1'));
  await user.reaches(4);
  await user.tab('Review');
  await review(user, 'Review 4 moves', 2, ['J10', 'K12']);
  await user.press('Annotate');
  const first = await user.listed();
  assert.match(first, /^K10 A1\? \{Mine\.\nMistake: A1 [^{]*\} \(J10 K12\) L10! T1$/);

  await page.reload();
  await review(user, 'Review again', 3, ['K12', 'K11']);
  await user.press('Annotate');
  await user.press('Annotate');
  assert.match(
    await user.listed(),
    /^K10 A1 \{Mine\.\} L10\? \{Mistake: L10 [^:]*\} \(K12 K11\) T1$/,
  );
  assert.match(await user.exported(), /A1 \{Mine\.\} 2\. L10(!| \$1)/);
  await user.keys('Control+z', 'Control+z', 'Control+z');
  await user.lists(first);
});

visit('a suggested line stays as far as the player has taken it up', async (user, page) => {
  await user.paste('K10 A1');
  await user.reaches(2);
  await user.tab('Review');
  await review(user, 'Review 2 moves', 2, ['J10', 'K12', 'K11']);
  await user.press('Annotate');
  await page.locator('.move', { hasText: 'J10' }).click();
  await user.click('C3');
  await user.sees('[aria-current]', 'C3');
  await user.keys('Home');
  await review(user, 'Review again', 0, []);
  await user.press('Annotate');
  await user.lists('K10 A1 (J10 C3)');
});

visit('a variation’s review stands beside the game’s', async (user, page) => {
  await user.paste(MISSED_WIN);
  await user.reaches(8);
  await user.tab('Review');
  await review(user, 'Review 8 moves', 7, ['N10']);
  await user.keys('Home', 'ArrowRight');
  await user.click('L9');
  await user.sees('#review-headline', 'Off the reviewed line.');
  await review(user, 'Review 2 moves', 2, ['J10']);
  await review(user, 'Review again', 2, ['J10']);
  await page.reload();
  await user.sees('#review-headline', '2. L9: mistake');
  await user.keys('Home', 'End', 'ArrowLeft');
  await user.sees('#review-headline', '7. C3: mistake');
});
