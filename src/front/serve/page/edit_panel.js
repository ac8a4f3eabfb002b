// Edit: stones, captures and the side to move, from which a new game starts.
import { ask } from './api.js';
import { board, placeOf, pointAt } from './board.js';
import { display } from './display.js';
import { find, onClick, part } from './dom.js';
import { openStudy, refresh, save, withView } from './session.js';
import { studyOfPosition } from './study.js';
import { colourName } from './wording.js';

const tool = find('edit-tool', HTMLSelectElement);
const turn = find('edit-turn', HTMLSelectElement);
const counts = [1, 2].map((player) => find(`edit-captured-${player}`, HTMLInputElement));

/** The draft under way, or else a copy of the position. @param {View} view @returns {Setup} */
function draftOf({ study, position: { stones, captured, to_move } }) {
  return study.draft ?? structuredClone({ stones, captured, to_move });
}

/** @param {View} view */
function draw(view) {
  const { position } = view;
  const draft = draftOf(view);
  const bare = { last_move: null, ending: null, result: '*', moves: [], five: [], taken: [] };
  display(view.study, { ...position, ...draft, ...bare, threats: [], forbidden: [] });
  board.dataset.turn = position.colours[Number(tool.value) - 1] ?? '';
  turn.value = String(draft.to_move);
  for (const player of /** @type {Player[]} */ ([1, 2])) {
    const colour = colourName(position, player);
    tool.options[player - 1].text = `${colour} stones`;
    turn.options[player - 1].text = colour;
    part(`edit-taker-${player}`).textContent = `${colour} has taken`;
    counts[player - 1].value = String(draft.captured[player - 1]);
  }
  part('edit-captures').hidden = !position.has_captures;
  find('edit-reset', HTMLButtonElement).disabled = !view.study.draft;
}

/** @param {View} view @param {(draft: Setup) => void} change */
function edit(view, change) {
  change((view.study.draft = draftOf(view)));
  save();
  draw(view);
}

/** @param {(draft: Setup) => void} change */
const editing = (change) => () => withView((view) => edit(view, change));

/** @param {View} view */
async function finish(view) {
  const { rules, size } = view.position;
  const setup = draftOf(view);
  const position = await ask('position', { rules, size, setup }, { signal: view.signal });
  Object.assign(view.study, { draft: null, panel: 'analyse' });
  save();
  openStudy(studyOfPosition(position, setup));
}

tool.addEventListener('change', () => withView(draw));
turn.addEventListener(
  'change',
  editing((draft) => (draft.to_move = turn.value === '1' ? 1 : 2)),
);
counts.forEach((count, side) =>
  count.addEventListener(
    'change',
    editing((draft) => (draft.captured[side] = Number(count.value))),
  ),
);
onClick(
  'edit-clear',
  editing((draft) => Object.assign(draft, { stones: [[], []], captured: [0, 0], to_move: 1 })),
);
onClick('edit-reset', () => withView(({ study }) => ((study.draft = null), refresh())));
onClick('edit-done', () => withView(finish));

/** @type {Panel} */
export const editPanel = {
  show: draw,

  pick(view, typed) {
    const spellings = [typed.toUpperCase(), typed.toLowerCase()];
    const point = spellings.find((name) => pointAt(placeOf(name)) === name);
    if (!point) throw new Error(`The board has no point ${typed}.`);
    edit(view, ({ stones }) => {
      const chosen = Number(tool.value) - 1;
      const isPlacing = stones[chosen]?.includes(point) === false;
      stones.forEach((points, side) => (stones[side] = points.filter((other) => other !== point)));
      if (isPlacing) stones[chosen].push(point);
    });
  },
};
