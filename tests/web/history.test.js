// Every edit can be undone and redone, many steps back.
import assert from 'node:assert/strict';
import { RESIGNED, pgn } from './games.js';
import { visitsIn } from './harness.js';

const visit = visitsIn();

visit('a run of different edits is undone and redone step by step', async (user, page) => {
  const state = async () => `${await page.title()} ${await user.listed()}`;
  const rename = async () => {
    await user.press('Share');
    await page.locator('#share-name-1').pressSequentially('!!');
    await user.keys('Escape');
  };
  const edits = [
    [() => user.click('C3'), 'K10 A1 L10 T1 M10 A19 (A19 C3) 1-0'],
    [
      () => page.locator('#comment').pressSequentially('Why'),
      'K10 A1 L10 T1 M10 A19 (A19 C3 {Why}) 1-0',
    ],
    [() => user.keys('Control+a', 'Backspace'), 'K10 A1 L10 T1 M10 A19 (A19 C3) 1-0'],
    [() => user.press('Promote'), 'K10 A1 L10 T1 M10 A19 C3'],
    [rename, 'K10 A1 L10 T1 M10 A19 C3'],
    [() => user.keys('Delete'), 'K10 A1 L10 T1 M10 A19'],
    [() => user.keys('Home', 'ArrowRight', 'Delete'), ''],
  ];
  await user.paste(RESIGNED);
  await user.reaches(6);
  const states = [await state()];
  for (const [make, listed] of edits) {
    await make();
    await user.lists(listed);
    states.push(await state());
  }
  for (const wanted of states.slice(0, -1).reverse()) {
    await user.keys('Control+z');
    assert.equal(await state(), wanted);
  }
  assert.equal(await user.button('Undo').isDisabled(), true);
  for (const wanted of states.slice(1)) {
    await user.keys('Control+Shift+Z');
    assert.equal(await state(), wanted);
  }
  await user.keys(...edits.map(() => 'Control+z'));
  await page.reload();
  await user.reaches(6);
  assert.equal(await state(), states[0]);
});

visit('a double click on Delete, or holding its key, deletes one move', async (user, page) => {
  await user.click('K10', 'L9', 'N10', 'J7');
  await user.reaches(4);
  await user.button('Delete').dblclick();
  for (let i = 0; i < 3; i++) await page.keyboard.down('Delete');
  await user.click('C3');
  await user.lists('K10 L9 C3');
});

visit(
  'a double click on Remove removes one game, and each removal is undone',
  async (user, page) => {
    for (const name of ['Ada', 'Bo', 'Cy', 'Di']) {
      await user.paste(pgn(name, 'Eve', 'K10 {Noted.}'));
      await user.sees('#player-1', name);
    }
    await user.press('Open');
    await user.button('Remove Cy – Eve').dblclick();
    await user.press('Remove Ada – Eve');
    await user.counts('#saved-games li', 1);
    assert.deepEqual(await user.texts('#saved-games bdi'), ['Bo – Eve']);
    await user.press('Undo');
    await user.press('Undo');
    await user.counts('#saved-games li', 3);
    await page.reload();
    await user.choose('saved', 'Cy');
    await user.sees('#player-1', 'Cy');
    await user.lists('K10 {Noted.}');
  },
);

visit('the editor’s Clear, Reset and Start are undone', async (user) => {
  await user.tab('Edit');
  await user.click('K10', 'C3');
  await user.finds('.stone', ['C3', 'K10']);
  for (const name of ['Clear', 'Reset', 'Start from here']) {
    await user.press(name);
    if (name.startsWith('Start')) await user.sees('[aria-selected=true]', 'Analyse');
    else await user.finds('.stone', []);
    await user.press('Undo');
    await user.sees('[aria-selected=true]', 'Edit');
    await user.finds('.stone', ['C3', 'K10']);
  }
  await user.press('Undo');
  await user.finds('.stone', ['K10']);
});

visit('Undo shows the game that it changes, though another has been opened', async (user) => {
  await user.click('K10', 'L9');
  await user.keys('Delete');
  await user.lists('K10');
  await user.paste(RESIGNED);
  await user.reaches(6);
  await user.press('Undo');
  await user.lists('K10 L9');
});
