// The moves with their variations and comments, and the tools that edit them.
import { find, html, onClick, part, stoneIcon } from './dom.js';
import { notify } from './notice.js';
import { changed, editTree, goTo, onChange, onView, refresh, study } from './session.js';
import { reviewedNodes, sideToMove } from './study.js';
import { isMainLine, pathTo, promote, prune } from './tree.js';
import { FAULTS, MARKS } from './wording.js';

/** Variations that are nested deeper show only on the way to the current move. */
const OPEN_DEPTH = 2;

const list = part('moves');
const comment = find('comment', HTMLTextAreaElement);

/** @typedef {{ colours: Pair<string>, path: Set<MoveNode>, judged: Map<MoveNode, ReviewedMove> }} Context */

/** @type {Pair<string>} */
let colours = ['white', 'black'];

/** @param {MoveNode} node @param {Context} context */
function moveButton(node, { colours, judged }) {
  const judgement = judged.get(node)?.judgement ?? '';
  const mark = MARKS[FAULTS[judgement]?.mark ?? node.mark];
  return html(
    'button',
    {
      class: `move ${judgement}`,
      tabindex: -1,
      'aria-current': node === study.node && 'step',
      click: () => goTo(node),
    },
    html('small', {}, String(node.ply)),
    stoneIcon(colours[2 - sideToMove(study, node)]),
    node.move + mark,
  );
}

/** @param {HTMLElement} box @param {MoveNode} node */
function addComment(box, node) {
  if (node.comment) box.append(html('p', { class: 'remark', dir: 'auto' }, node.comment));
}

/** @param {HTMLElement} box @param {MoveNode | undefined} node @param {number} depth @param {Context} context */
function addLine(box, node, depth, context) {
  const isOpen = depth < OPEN_DEPTH || (node && context.path.has(node));
  for (; node; node = node.children[0]) {
    box.append(moveButton(node, context));
    addComment(box, node);
    const others = node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
    if (!isOpen && others.length > 0) box.append(html('small', {}, `(+${others.length})`));
    for (const other of isOpen ? others : [])
      addLine(box.appendChild(html('div', { class: 'variation' })), other, depth + 1, context);
  }
}

function draw() {
  const { root, node, heading } = study;
  const box = html('div', { class: 'line' });
  addComment(box, root);
  addLine(box, root.children[0], 0, {
    colours,
    path: new Set(pathTo(node)),
    judged: reviewedNodes(study),
  });
  if (heading.result !== '*') box.append(html('b', { class: 'result' }, heading.result));
  if (!box.hasChildNodes())
    box.append(html('p', { class: 'quiet' }, 'Play on the board, or paste or drop a game here.'));
  list.replaceChildren(box);

  // Not scrollIntoView, which on a phone would scroll the board out of sight.
  const current = list.querySelector('[aria-current]');
  const top = current instanceof HTMLElement ? current.offsetTop : 0;
  if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 32)
    list.scrollTop = top - list.clientHeight / 2;
  if (comment.value !== node.comment) comment.value = node.comment;
  find('promote', HTMLButtonElement).disabled = isMainLine(node);
  find('delete', HTMLButtonElement).disabled = node === root;
}

function promoteLine() {
  editTree(() => promote(study.node));
  changed();
}

export function deleteMove() {
  const { node, heading } = study;
  const { result } = heading;
  if (!node.parent) return;
  const restore = editTree(() => prune(node));
  goTo(node.parent);
  const undo = () => {
    restore();
    heading.result = result;
    if (study.heading === heading) refresh();
  };
  notify(`Deleted ${node.move} and what followed.`, { label: 'Undo', run: undo });
}

export function startMoveList() {
  onView(({ position }) => {
    colours = position.colours;
    draw();
  });
  onChange(draw);
  onClick('promote', promoteLine);
  onClick('delete', deleteMove);
  comment.addEventListener('input', () => {
    study.node.comment = comment.value;
    changed();
  });
}
