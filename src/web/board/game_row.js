// A game as a row of a list in the Open dialog.
import { find, html, once } from './dom.js';
import { act } from './session.js';
import { namesOf } from './study.js';
import { counted, pairing, ruleSet } from './wording.js';

/** @typedef {{ title: string, facts: string }} Description */

/** @param {Game} game @param {Match | null} match @returns {Description} */
export function describe(game, match = null) {
  const length = game.tree.filter(({ ply }, i) => ply === i + 1).length;
  const facts = [
    ruleSet(game),
    counted(length, 'move'),
    game.result !== '*' && game.result,
    game.date,
    game.id && `game ${game.id}`,
  ];
  const opening = game.tree.slice(0, Math.min(length, 5)).map(({ move }) => move);
  const title = pairing(namesOf(game, match)) || opening.join(' ') || 'A position';
  return { title, facts: facts.filter(Boolean).join(' · ') };
}

/** @param {Description} description @param {() => Promise<void>} open */
export function rowOf({ title, facts }, open) {
  const click = once(() => (find('open-dialog', HTMLDialogElement).close(), act(open)));
  return html(
    'li',
    {},
    html('button', { class: 'game', click }, html('bdi', {}, title), html('small', {}, facts)),
  );
}
