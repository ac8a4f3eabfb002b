// The tools under the list of moves: the comment, Promote, Delete, Undo and Redo.
import { find, onClick, onTyping, once } from './dom.js';
import { set, stepToRedo, stepToUndo } from './history.js';
import { notify } from './notice.js';
import { act, edit, onChange, positionOf, redo, study, undo } from './session.js';
import { reshape, shownDraft } from './study.js';
import { isMainLine, promote, prune } from './tree.js';

const comment = find('comment', HTMLTextAreaElement);

/** @param {string} name @param {string} deed in the past tense @param {() => void} change @param {MoveNode} node to go to */
function editMainLine(name, deed, change, node) {
  const { result } = study.heading;
  edit(name, () => (reshape(study, change), { node }));
  const loss = result === study.heading.result ? '' : ` The result ${result} no longer applies.`;
  notify(`${deed}.${loss} Undo brings it back.`);
}

const promoteLine = () =>
  act(({ node }) => {
    if (!isMainLine(node))
      editMainLine(`promote ${node.move}`, 'Replaced the main line', () => promote(node), node);
  });

export const deleteMove = () =>
  act(async ({ node }) => {
    if (!node.parent || shownDraft(study)) return;
    await positionOf(study, node.parent);
    const deed = `Deleted ${node.move}${node.children.length > 0 ? ' and what followed' : ''}`;
    editMainLine(`delete ${node.move}`, deed, () => prune(node), node.parent);
  });

/** @param {string} id @param {Step | undefined} step */
function offerStep(id, step) {
  const button = find(id, HTMLButtonElement);
  button.disabled = !step;
  button.title = `${button.ariaLabel}${step ? `: ${step.name}` : ''}`;
}

function draw() {
  const { node } = study;
  if (comment.value !== node.comment) comment.value = node.comment;
  find('promote', HTMLButtonElement).disabled = isMainLine(node);
  find('delete', HTMLButtonElement).disabled = !node.parent;
  offerStep('undo', stepToUndo());
  offerStep('redo', stepToRedo());
}

export function startMoveTools() {
  onChange(draw);
  onClick('promote', promoteLine);
  onClick('delete', once(deleteMove));
  onClick('undo', undo);
  onClick('redo', redo);
  onTyping(comment, (burst) => {
    const change = () => set(study.node, 'comment', comment.value);
    edit('write a comment', change, { burst, isQuiet: true });
  });
}
