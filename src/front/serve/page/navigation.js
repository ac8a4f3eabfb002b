// Stepping through the tree, by the buttons under it and by keys.
import { board } from './board.js';
import { isTyping, onClick, part } from './dom.js';
import { deleteMove } from './move_list.js';
import { goTo, study } from './session.js';
import { PANEL_NAMES, selectPanel } from './tabs.js';
import { endOfLine } from './tree.js';

const toStart = () => goTo(study.root);
const back = () => goTo(study.node.parent);
const forward = () => goTo(study.node.children[0]);
const toEnd = () => goTo(endOfLine(study.node));

/** Goes to a neighbouring variation, at the last move that has any. @param {number} step */
function sideways(step) {
  let node = study.node;
  while (node.parent?.children.length === 1) node = node.parent;
  const siblings = node.parent?.children ?? [];
  goTo(siblings[siblings.indexOf(node) + step]);
}

/** @param {string} id */
const press = (id) => () => part(id).click();

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: back,
  ArrowRight: forward,
  PageUp: back,
  PageDown: forward,
  ArrowUp: () => sideways(-1),
  ArrowDown: () => sideways(1),
  Home: toStart,
  End: toEnd,
  Delete: deleteMove,
  b: () => board.focus(),
  m: () => part('typed-move').focus(),
  e: press('engine-on'),
  t: press('show-threats'),
  p: press('show-pairs'),
  n: press('open-new'),
  o: press('open-open'),
  s: press('open-share'),
  '?': press('open-help'),
  ...Object.fromEntries(PANEL_NAMES.map((name, i) => [i + 1, () => selectPanel(name)])),
};

export function startNavigation() {
  onClick('to-start', toStart);
  onClick('back', back);
  onClick('forward', forward);
  onClick('to-end', toEnd);
  addEventListener('keydown', (event) => {
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    const action = KEYS[event.key];
    if (!action || isTaken || isTyping(event) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  });
}
