// The evaluation bar, which the first player's colour fills from the bottom.
import { part } from './dom.js';
import { colourName, percent } from './wording.js';

const bar = part('chance');

/**
 * @param {BoardState} position
 * @param {number | null} chance of `player`; null if there is no opinion
 * @param {{ player?: Player, isCertain?: boolean }} [options] by default, of the side to move
 */
export function showChance(position, chance, { player = position.to_move, isCertain } = {}) {
  bar.classList.toggle('idle', chance === null);
  bar.dataset.first = position.colours[0];
  if (chance === null) {
    bar.style.setProperty('--share', '50%');
    bar.setAttribute('aria-label', 'No evaluation');
    part('chance-text').textContent = '';
    return;
  }
  const share = player === 1 ? chance : 1 - chance;
  const leader = share >= 0.5 ? 1 : 2;
  const text = isCertain ? 100 : percent(Math.max(share, 1 - share));
  bar.style.setProperty('--share', `${100 * share}%`);
  bar.dataset.leader = String(leader);
  bar.setAttribute('aria-label', `${colourName(position, leader)}’s chance is ${text}%`);
  part('chance-text').textContent = String(text);
}

/** @param {BoardState} position @param {Line} line the best there */
export function showLineChance(position, line) {
  showChance(position, line.win_chance, { isCertain: line.forced !== null });
}

/** The result of a finished game, and otherwise no opinion. @param {BoardState} position */
export function resetChance(position) {
  const chance = { '1-0': 1, '0-1': 0, draw: 0.5 }[position.result] ?? null;
  showChance(position, chance, { player: 1, isCertain: position.result !== 'draw' });
}
