// Play: a game against the engine, from any position.
import { ask } from './api.js';
import { find } from './dom.js';
import { limitsOf, listLevels, newMatch } from './levels.js';
import { messageOf } from './notice.js';
import { drawCandidates } from './overlays.js';
import { beat, prompt } from './prompt.js';
import { play, refresh, study } from './session.js';
import { opponent, sceneOf, sideToMove } from './study.js';
import { endOfLine, promote } from './tree.js';
import { colourName, counted, effort, sentence, standing } from './wording.js';

/** @typedef {import('./prompt.js').Offer} Offer */

const HINT_MS = 500;

const level = listLevels(find('level', HTMLSelectElement));
level.addEventListener('change', () => {
  if (study.match) study.match.level = Number(level.value);
  refresh();
});

/** What the engine did to reach a node. @type {WeakMap<MoveNode, string>} */
const deeds = new WeakMap();

/** @param {View} view @param {Match} match */
function swapTurn({ position }, { chosenAt }) {
  return chosenAt === null || position.ply < chosenAt ? position.swap_turn : null;
}

/** @param {View} view @param {Match} match */
function isHumansTurn(view, match) {
  const swap = swapTurn(view, match);
  return swap ? swap.opener === match.opens : view.position.to_move === match.human;
}

/** A result that the board does not show. @param {View} view */
const isConceded = ({ study, node, position }) =>
  !position.ending && study.heading.result !== '*' && node === endOfLine(study.root);

/** @param {View} view @param {Match} match @param {Player} human */
function settleSwap(view, match, human) {
  Object.assign(match, { human, chosenAt: view.position.ply });
  refresh({ isFresh: true });
}

/** @param {View} view @param {Match} match */
function takeBack({ study, node }, match) {
  const isPast = () => node.ply > (match.chosenAt ?? 0) && sideToMove(study, node) !== match.human;
  do node = node.parent ?? node;
  while (isPast());
  study.node = node;
  refresh();
}

/** @param {View} view @param {Match} match */
function resign({ study, node }, match) {
  promote(node);
  study.heading.result = match.human === 1 ? '0-1' : '1-0';
  refresh();
}

/** @param {View} view */
async function hint({ study, node, signal }) {
  const { lines } = await ask('move', { ...sceneOf(study, node), time: HINT_MS }, { signal });
  drawCandidates([{ point: lines[0].move, text: '★' }]);
  find('play-detail', HTMLElement).textContent = `Pentad would play ${lines[0].move}.`;
}

/** @param {View} view @param {Match} match */
async function letEngineMove(view, match) {
  const { study, node, position, signal } = view;
  const swap = swapTurn(view, match) !== null;
  prompt('play', 'Pentad is thinking…');
  const request = { ...sceneOf(study, node), ...limitsOf(match), swap };
  const [reply] = await Promise.all([ask('move', request, { signal }), beat(signal)]);
  if (reply.swap?.take) {
    deeds.set(node, `Pentad took ${colourName(position, reply.swap.take)}.`);
    return settleSwap(view, match, opponent(reply.swap.take));
  }
  if (swap) match.chosenAt = null;
  const moves = reply.swap?.stones ?? [reply.lines[0].move];
  const deed = `Pentad played ${moves.join(', ')}${swap ? '' : ` (${effort(reply)})`}.`;
  await play(view, moves, { asMain: true, before: (reached) => deeds.set(reached, deed) });
}

/** @param {View} view @param {Match} match */
async function awaitEngine(view, match) {
  try {
    await letEngineMove(view, match);
  } catch (error) {
    if (!view.signal.aborted)
      prompt('play', 'Pentad could not move.', sentence(messageOf(error)), [
        ['Try again', () => awaitEngine(view, match)],
      ]);
  }
}

/** @param {View} view @param {Match} match @param {NonNullable<BoardState['swap_turn']>} swap */
function offerSwap(view, match, { place, choose }) {
  const laying = place > 0 ? `place ${counted(place, 'more stone')}` : '';
  const task = [choose && 'take a colour', laying].filter(Boolean).join(', or ');
  const detail = choose ? standing(view.position) : 'Aim for balance: Pentad may pick a colour.';
  /** @param {Player} player @returns {Offer} */
  const take = (player) => [
    `Take ${colourName(view.position, player)}`,
    () => settleSwap(view, match, player),
  ];
  prompt('play', sentence(task), detail, choose ? [take(1), take(2)] : []);
}

/** @param {View} view @returns {Offer[]} */
function offerSeats({ study, position }) {
  const mover = position.to_move;
  const actor = position.swap_turn?.opener ?? true;
  return [mover, opponent(mover)].map((player) => [
    `Play ${colourName(position, player)}`,
    () => {
      study.match = newMatch(player, Number(level.value), actor === (player === mover));
      refresh({ isFresh: true });
    },
  ]);
}

/** @param {View} view @returns {Offer[]} */
function offerSequels({ study }) {
  const review = () => ((study.panel = 'review'), refresh());
  const newGame = () => find('open-new', HTMLElement).click();
  return [
    ['Review the game', review],
    ['New game', newGame],
  ];
}

/** @param {View} view @param {Match} match */
function offerTurn(view, match) {
  const { node, position } = view;
  const leave = () => ((study.match = null), refresh());
  /** @type {Offer[]} */
  const offers = [['Hint', () => hint(view)]];
  if (node.parent) offers.push(['Take back', () => takeBack(view, match)]);
  if (node.parent && node.children.length === 0) offers.push(['Resign', () => resign(view, match)]);
  offers.push(['Change sides', leave]);
  prompt('play', `Your move, as ${colourName(position, match.human)}.`, deeds.get(node), offers);
}

/** @type {Panel} */
export const playPanel = {
  show(view) {
    const { node, position } = view;
    const { match, heading } = view.study;
    if (match) level.value = String(match.level);
    if (position.ending)
      return prompt('play', standing(position), deeds.get(node), offerSequels(view));
    if (!match)
      return prompt('play', 'Play against Pentad from here.', standing(position), offerSeats(view));
    if (isConceded(view))
      return prompt('play', `The game is over: ${heading.result}.`, '', offerSequels(view));
    if (isHumansTurn(view, match)) {
      const swap = swapTurn(view, match);
      return swap ? offerSwap(view, match, swap) : offerTurn(view, match);
    }
    if (view.isFresh || node.children.length === 0) return awaitEngine(view, match);
    return prompt('play', 'This was Pentad’s turn.', '', [
      ['Let Pentad move', () => awaitEngine(view, match)],
    ]);
  },

  pick(view, point) {
    const { match } = view.study;
    if (!match) return play(view, [point]);
    const swap = swapTurn(view, match);
    if (isConceded(view) || !isHumansTurn(view, match) || swap?.place === 0) return undefined;
    if (swap) match.chosenAt = null;
    return play(view, [point], { asMain: true });
  },
};
