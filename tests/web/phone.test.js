// Small screens, and fingers.
import assert from 'node:assert/strict';
import { pgn } from './games.js';
import { visitsIn } from './harness.js';

const visit = visitsIn();

const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

const WON = pgn(
  'Augusta Ada King, Countess of Lovelace',
  'Isambard Kingdom Brunel',
  'K10 A1 L10 T1 M10 A19 N10 T19 O10',
  '1-0',
);

/** Runs in the page. Names each part that is off the screen, or lies on another. */
function misplaced(selector) {
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) =>
    a !== b &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const { clientWidth, clientHeight } = document.documentElement;
  const isBad = (box) =>
    Math.min(box.left, box.top, clientWidth - box.right, clientHeight - box.bottom) < 0 ||
    boxes.some((other) => overlap(box, other));
  return parts.filter((_, i) => isBad(boxes[i])).map((part) => part.id || part.className);
}

visit(
  'the board, the players and the result fit each small screen',
  async (user, page) => {
    await user.paste(WON);
    await user.tab('Play');
    await user.sees('#play-headline', 'White wins with five in a row.');
    const parts = '#board, #chance, #players p > *, #spoken, nav > *, #tabs > *, #play-headline';
    for (const [width, height] of [
      [667, 331],
      [740, 360],
      [568, 320],
      [375, 553],
      [320, 568],
      [412, 840],
      [768, 1024],
      [1024, 600],
    ]) {
      await page.setViewportSize({ width, height });
      const size = `${width}x${height}`;
      assert.deepEqual(await page.evaluate(misplaced, parts), [], size);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, size);
      assert.ok(
        (await page.locator('#board').boundingBox()).width > 0.7 * Math.min(width, height),
        size,
      );
    }
  },
  phone,
);

visit(
  'the first tap aims, and says so',
  async (user, page) => {
    const tap = async (point) => page.touchscreen.tap(...(await user.placeOf(point)));
    await tap('C3');
    await tap('K10');
    await user.sees('#advice', 'Tap K10 again');
    assert.deepEqual(await page.evaluate(misplaced, '#advice, #board'), []);
    await tap('K10');
    await user.finds('.stone', ['K10']);
    assert.equal(await user.text('#advice'), '');
  },
  phone,
);
