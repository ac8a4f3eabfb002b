// A position on the page: the board with the chosen overlays, the players, and the same in words.
import { drawBoard } from './board.js';
import { find, html, part, stoneIcon } from './dom.js';
import { drawPairs, drawThreats } from './overlays.js';
import { lasting } from './preferences.js';
import { namesOf } from './study.js';
import { colourName, counted, pairing, ruleSet, standing } from './wording.js';

let redraw = () => {};

/** @param {string} id */
const toggle = (id) => lasting(find(id, HTMLInputElement), () => redraw());
const threats = toggle('show-threats');
const pairs = toggle('show-pairs');
const numbers = toggle('show-numbers');

/** @param {Study} study @param {BoardState} position @param {Player} player */
function drawPlayer(study, position, player) {
  const name = namesOf(study.heading, study.match)[player - 1] || colourName(position, player);
  const rating = study.heading.ratings?.[player - 1];
  const goal = position.capture_goal > 0 ? `/${position.capture_goal}` : '';
  const taken = `${position.captured[player - 1]}${goal} taken`;
  const isToMove = !position.ending && position.to_move === player;
  const hasWon = position.result === (player === 1 ? '1-0' : '0-1');
  part(`player-${player}`).replaceChildren(
    stoneIcon(position.colours[player - 1]),
    html('bdi', { class: 'name', title: name }, name),
    html('span', { class: 'rating' }, rating ? String(rating) : ''),
    html('span', { class: 'turn' }, hasWon ? 'won' : isToMove && 'to move'),
    html('span', { class: 'captures' }, position.has_captures && taken),
  );
}

/** @param {BoardState} position */
function describe(position) {
  const captures =
    position.taken.length > 0 ? `, taking ${counted(position.taken.length, 'stone')}` : '';
  const move = position.last_move ? `Move ${position.ply}, ${position.last_move}${captures}. ` : '';
  return move + standing(position);
}

/** @param {Study} study @param {BoardState} position */
export function display(study, position) {
  redraw = () => {
    drawBoard(position, numbers.checked);
    drawThreats(position, threats.checked);
    drawPairs(position, pairs.checked);
  };
  redraw();
  drawPlayer(study, position, 1);
  drawPlayer(study, position, 2);
  const opening = position.opening === 'free' ? '' : `${position.opening} opening`;
  const facts = [
    ruleSet(position),
    position.opening !== position.rules && opening,
    study.heading.date,
  ];
  part('game-title').textContent = facts.filter(Boolean).join(' · ');
  document.title = `${pairing(namesOf(study.heading, study.match)) || ruleSet(position)} · Pentad`;
  part('spoken').textContent = describe(position);
}
