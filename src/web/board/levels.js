// How strongly the engine plays.
import { info } from './api.js';

const FULL_STRENGTH_MS = 3000;

/** @param {HTMLSelectElement} select */
export function listLevels(select) {
  const most = info.limits.level;
  for (let level = 1; level <= most; level++)
    select.add(new Option(`${level} of ${most}`, String(level), false, level === 3));
  select.add(new Option('Full strength', '0'));
  return select;
}

/** What a request for the engine's move says of its strength. @param {Match} match */
export const limitsOf = ({ level, seed }) =>
  level ? { level, seed } : { time: FULL_STRENGTH_MS, seed };
