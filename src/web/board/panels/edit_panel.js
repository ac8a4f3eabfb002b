// Edit: stones, captures and the side to move, from which a new game starts.
import { ask } from '../api.js';
import { board, placeOf, pointAt } from '../board.js';
import { showChance } from '../chance_bar.js';
import { display } from '../display.js';
import { find, onClick, onTyping, once, part } from '../dom.js';
import { set } from '../history.js';
import { act, edit, refresh, study, switchTo, view } from '../session.js';
import { gameOfMoves, studyOfGame } from '../study.js';
import { colourName } from '../wording.js';

const tool = find('edit-tool', HTMLSelectElement);
const turn = find('edit-turn', HTMLSelectElement);
const counts = [1, 2].map((player) => find(`edit-captured-${player}`, HTMLInputElement));

/** The draft under way, or else the position. @param {View} view @returns {Setup} */
function draftOf({ study, position: { stones, captured, to_move } }) {
  return study.draft ?? { stones, captured, to_move };
}

/** A draft has no moves, no result and no players. @param {View} view */
function displayDraft(view) {
  const bare = { last_move: null, ending: null, foul: null, result: '*', moves: [] };
  const unmarked = { five: [], taken: [], threats: [], forbidden: [], opening: 'free' };
  const position = { ...view.position, ...draftOf(view), ...bare, ...unmarked };
  const blank = studyOfGame(gameOfMoves(position));
  display({ ...view, study: blank, node: blank.root, position });
  showChance(position, null);
}

/** @param {View} view */
function draw(view) {
  const { position } = view;
  const draft = draftOf(view);
  displayDraft(view);
  board.dataset.turn = position.colours[Number(tool.value) - 1] ?? '';
  turn.value = String(draft.to_move);
  for (const player of /** @type {Player[]} */ ([1, 2])) {
    const colour = colourName(position, player);
    tool.options[player - 1].text = `${colour} stones`;
    turn.options[player - 1].text = colour;
    part(`edit-taker-${player}`).textContent = `${colour} has taken`;
    const [count, taken] = [counts[player - 1], draft.captured[player - 1]];
    const isBeingTyped = count === document.activeElement && Number(count.value) === taken;
    if (!isBeingTyped) count.value = String(taken);
  }
  part('edit-captures').hidden = !position.has_captures;
  find('edit-reset', HTMLButtonElement).disabled = !view.study.draft;
}

/** @param {string} name @param {Partial<Setup>} changes @param {object} [burst] */
function redraft(name, changes, burst) {
  const draft = { ...draftOf(view), ...changes };
  if (JSON.stringify(draft) !== JSON.stringify(draftOf(view)))
    edit(name, () => set(study, 'draft', draft), { burst });
}

/** @param {View} view */
async function finish(view) {
  const { rules, size } = view.position;
  const setup = draftOf(view);
  const position = await ask('position', { rules, size, setup }, { signal: view.signal });
  edit('start from the edited position', () => {
    set(view.study, 'draft', null);
    set(view.study, 'panel', 'analyse');
    return switchTo({ ...studyOfGame(gameOfMoves(position, setup)), isPuzzle: true }, position);
  });
}

tool.addEventListener('change', () => refresh());
turn.addEventListener('change', () =>
  redraft('change the turn', { to_move: turn.value === '1' ? 1 : 2 }),
);
for (const count of counts)
  onTyping(count, (burst) => {
    const [first, second] = counts.map(({ value }) => Number(value));
    redraft('change the captures', { captured: [first, second] }, burst);
  });
onClick('edit-clear', () =>
  redraft('clear the board', { stones: [[], []], captured: [0, 0], to_move: 1 }),
);
onClick('edit-reset', () => edit('reset the editor', () => set(study, 'draft', null)));
onClick(
  'edit-done',
  once(() => act(finish)),
);

/** @type {Panel} */
export const editPanel = {
  show: draw,

  pick(view, typed) {
    const spellings = [typed.toUpperCase(), typed.toLowerCase()];
    const point = spellings.find((name) => pointAt(placeOf(name)) === name);
    if (!point) throw new Error(`The board has no point ${typed}.`);
    const { stones } = draftOf(view);
    const chosen = Number(tool.value) - 1;
    const isPlacing = stones[chosen]?.includes(point) === false;
    const changed = (/** @type {number} */ side) => [
      ...stones[side].filter((other) => other !== point),
      ...(isPlacing && side === chosen ? [point] : []),
    ];
    redraft(`${isPlacing ? 'place' : 'erase'} ${point}`, { stones: [changed(0), changed(1)] });
  },
};
