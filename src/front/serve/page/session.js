// The study on the board, and every way to move through it or change it.
import { ask } from './api.js';
import { notify, report } from './notice.js';
import { onSavedElsewhere, saveStudy } from './storage.js';
import { newId, sceneOf } from './study.js';
import { endOfLine, grow, promote } from './tree.js';

/** @type {Study} */
export let study;

/** @type {Promise<View | null>} null if the engine could not be asked, or the user moved on */
let pending = Promise.resolve(null);
let lifetime = new AbortController();
let isSaved = true;

/** @type {((view: View) => unknown)[]} */
const viewers = [];
/** @type {(() => void)[]} */
const readers = [];

/** @param {(view: View) => unknown} listener runs for each position that goes on show */
export const onView = (listener) => void viewers.push(listener);

/** @param {() => void} listener runs when the tree, or what is known of it, changes */
export const onChange = (listener) => void readers.push(listener);

/** Runs the action on the position on show, once it has arrived. @param {(view: View) => unknown} action */
export async function withView(action) {
  const view = await pending;
  if (view && !view.signal.aborted) await action(view);
}

export function save() {
  const wasSaved = isSaved;
  isSaved = saveStudy(study);
  if (wasSaved && !isSaved)
    notify('The browser has no room to keep this game. Export it, or remove others under Open.');
}

export function changed() {
  save();
  for (const reader of readers) reader();
}

/** @param {MoveNode} node @param {BoardState} [known] @param {boolean} [isFresh] */
function show(node, known, isFresh = false) {
  lifetime.abort();
  lifetime = new AbortController();
  const { signal } = lifetime;
  study.node = node;
  save();
  const arrive = async () => {
    const position = await (known ?? ask('position', sceneOf(study, node)));
    if (signal.aborted) return null;
    const view = { study, node, position, signal, isFresh };
    for (const viewer of viewers) Promise.resolve(viewer(view)).catch(report);
    return view;
  };
  pending = arrive().catch((error) => (report(error), null));
}

/** @param {Study} opened */
export function openStudy(opened) {
  study = opened;
  show(study.node);
}

/** @param {MoveNode | null | undefined} node */
export function goTo(node) {
  if (node && node !== study.node) show(node);
}

/** Shows the position anew, which restarts whatever works on it. */
export function refresh({ isFresh = false } = {}) {
  show(study.node, undefined, isFresh);
}

/** A recorded result belongs to the main line as it was. @template T @param {() => T} edit */
export function editTree(edit) {
  const end = endOfLine(study.root);
  const outcome = edit();
  if (endOfLine(study.root) !== end) study.heading.result = '*';
  return outcome;
}

/**
 * Plays on from a view, if the engine accepts the moves and the view is still on show.
 * @param {View} view
 * @param {string[]} moves
 * @param {{ asMain?: boolean, before?: (node: MoveNode) => void }} [options]
 */
export async function play(view, moves, { asMain = false, before } = {}) {
  const scene = sceneOf(view.study, view.node);
  const position = await ask('position', { ...scene, moves: [...scene.moves, ...moves] });
  if (view.signal.aborted) return;
  const named = position.moves.slice(view.node.ply);
  if (view.position.forbidden.includes(named[0]) && !view.position.fouls.includes(named[0]))
    throw new Error(`The ${position.opening} opening rule bars ${named[0]}.`);
  const node = editTree(() => {
    const grown = grow(view.node, named);
    if (asMain) promote(grown);
    return grown;
  });
  before?.(node);
  show(node, position, true);
}

// Two tabs on one game each go on with a copy, so that neither overwrites the other.
onSavedElsewhere((id) => {
  if (id !== study?.id) return;
  study.id = newId();
  save();
});
