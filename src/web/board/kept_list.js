// The list of the games that this browser keeps.
import { find, html, onClick, once, part } from './dom.js';
import { describe, rowOf } from './game_row.js';
import { set, stepToUndo } from './history.js';
import { isBlank, restoreStudy, savedStudies } from './kept_games.js';
import { openSaved } from './opening.js';
import { act, edit, onChange, study, undo } from './session.js';

/** @param {SavedStudy} saved @param {string} title */
async function remove(saved, title) {
  const subject = await restoreStudy(saved);
  edit(`remove ${title}`, () => set(subject, 'isKept', false), { subject });
}

/** @param {SavedStudy} saved */
function keptRow(saved) {
  const { title, facts } = describe(saved.game, saved.match);
  const row = rowOf(
    { title, facts: facts + (saved.isEdited && saved.origin ? ' · changed' : '') },
    () => openSaved(saved),
  );
  const click = once(() => act(() => remove(saved, title)));
  row.append(html('button', { click, 'aria-label': `Remove ${title}` }, 'Remove'));
  return row;
}

export function drawKeptList() {
  const kept = savedStudies().filter((saved) => saved.id !== study?.id && !isBlank(saved));
  const hasRemoved = stepToUndo()?.before === null;
  part('saved-undo').hidden = !hasRemoved;
  part('saved-section').hidden = kept.length === 0 && !hasRemoved;
  part('saved-games').replaceChildren(...kept.map(keptRow));
}

export function startKeptList() {
  onClick('saved-undo', undo);
  onChange(() => find('open-dialog', HTMLDialogElement).open && drawKeptList());
}
