// A recorded game changes only when the user asks for just that.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { RESIGNED, RESIGNED_LISTED, pgn } from './games.js';
import { example, visitsIn } from './harness.js';

const visit = visitsIn();

visit('moves, lines and proofs past a game’s end are a variation', async (user, page) => {
  await user.paste(RESIGNED);
  await user.reaches(6);
  await user.click('C3');
  await user.lists('K10 A1 L10 T1 M10 A19 (A19 C3) 1-0');
  assert.match(await user.exported(), /"1-0".* A19 \(3\.\.\. A19 4\. C3\) 1-0/);
  await user.press('Undo');
  await user.lists(RESIGNED_LISTED);

  await user.keys('e');
  await page.locator('#lines li', { hasText: 'Wins in 3' }).locator('.pv button').last().click();
  await user.reaches(9);
  assert.match(await user.listed(), /^K10 A1 L10 T1 M10 A19 \(A19 \w+ \w+ \w+\) 1-0$/);
  await user.press('Undo');

  await user.tab('Prove it');
  await user.press(/then defend$/);
  await user.sees('#prove-detail', 'Try any move for Black');
  await user.click('C3');
  await user.sees('#prove-detail', 'C3 fails to');
  assert.match(await user.listed(), /^K10 A1 L10 T1 M10 A19 \(A19 \w+ C3 \w+\) 1-0$/);
});

visit('an unfinished game grows only by Promote', async (user) => {
  await user.paste(pgn('Ada', 'Brunel', 'K10 L9'));
  await user.reaches(2);
  await user.click('N10');
  await user.lists('K10 L9 (L9 N10)');
  await user.press('Promote');
  await user.lists('K10 L9 N10');
});

for (const [where, keys, ply] of [
  ['middle', ['Home', 'ArrowRight', 'ArrowRight'], 2],
  ['end', [], 6],
])
  visit(`playing from the ${where} of a recorded game starts a new one`, async (user, page) => {
    await user.paste(RESIGNED);
    await user.reaches(6);
    await user.keys(...keys);
    await user.tab('Play');
    await page.selectOption('#level', '1');
    await user.press('Play White');
    await user.click('C3');
    await user.reaches(ply + 2);
    assert.deepEqual(await user.texts('#players .name'), ['You', 'Pentad, level 1']);
    await user.choose('saved', 'Ada – Brunel');
    await user.lists(RESIGNED_LISTED);
  });

visit('a result without moves is not given to moves that are played later', async (user) => {
  await user.paste('(;GM[4]SZ[15]PB[Ada]PW[Brunel]RE[B+R]AB[hh]AW[ii]PL[B])');
  await user.lists('1-0');
  await user.click('c3');
  await user.lists('c3');
  await user.choose('saved', 'Ada – Brunel');
  await user.lists('1-0');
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
