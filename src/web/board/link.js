// A position in the fragment of an address: #v=1&rules=renju&size=15&opening=free&moves=h8,i9
import { ask } from './api.js';
import { gameOfMoves } from './study.js';

const VERSION = '1';

/** @param {Scene} scene */
export function linkTo({ rules, size, opening, setup, moves }) {
  const start = setup && {
    stones1: setup.stones[0],
    stones2: setup.stones[1],
    captured: setup.captured,
    turn: setup.to_move,
  };
  const fields = Object.entries({ v: VERSION, rules, size, opening, ...start, moves });
  return `${location.origin}${location.pathname}#${fields.map(([key, value]) => `${key}=${value}`).join('&')}`;
}

/** The fragment of a text that is nothing but such a link. @param {string} text */
export const fragmentOf = (text) => /^\s*(?:https?:\S*)?#(v=\d\S*)\s*$/.exec(text)?.[1];

/** @param {string} fragment */
export async function gameOfLink(fragment) {
  const fields = new URLSearchParams(fragment);
  if (fields.get('v') !== VERSION) throw new Error('This link needs a newer Pentad.');
  const list = (/** @type {string} */ key) => (fields.get(key) ?? '').split(',').filter(Boolean);
  const [first = 0, second = 0] = list('captured').map(Number);
  /** @type {Setup} */
  const stated = {
    stones: [list('stones1'), list('stones2')],
    captured: [first, second],
    to_move: /** @type {Player} */ (Number(fields.get('turn'))),
  };
  const setup = fields.has('turn') ? stated : null;
  const position = await ask('position', {
    rules: fields.get('rules'),
    size: Number(fields.get('size')) || fields.get('size'),
    opening: fields.get('opening'),
    setup,
    moves: list('moves'),
  });
  return gameOfMoves(position, setup);
}
