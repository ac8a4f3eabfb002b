// The study on the board, and every way to move through it or change it.
//
// Whatever must be asked of the engine is asked first. Only then does the study change, together
// with all that is drawn. So the page acts on just what it shows, even if the server has gone.
import { ask } from './api.js';
import { journalOf, record, redoStep, set, stepToUndo, undoStep } from './history.js';
import { keep, keepOpened, keepPlace } from './kept_games.js';
import { notify, report } from './notice.js';
import { addLine, isRecorded, reshape, sceneOf, sequelOf } from './study.js';
import { endOfLine, isInTree, promote } from './tree.js';

/** @type {Study} */
export let study;
/** @type {View} */
export let view;

let lifetime = new AbortController();

/** Every node that has been on show is among them. @type {WeakMap<MoveNode, BoardState>} */
const positions = new WeakMap();

/** @type {((view: View) => void)[]} */
const viewers = [];
/** @type {(() => void)[]} */
const readers = [];

/** @param {(view: View) => void} listener runs for each position that goes on show */
export const onView = (listener) => void viewers.push(listener);

/** @param {() => void} listener runs after that, and after every edit */
export const onChange = (listener) => void readers.push(listener);

// ---- Moving about ----

/** @param {Study} subject @param {MoveNode} node */
export async function positionOf(subject, node) {
  const position = positions.get(node) ?? (await ask('position', sceneOf(subject, node)));
  positions.set(node, position);
  return position;
}

/** @returns {Place} */
const here = () => ({ study, node: study.node, panel: study.panel });

/** @param {Place} place whose position is known */
function show({ study: shown, node, panel }, isFresh = false) {
  const position = /** @type {BoardState} */ (positions.get(node));
  lifetime.abort();
  lifetime = new AbortController();
  study = Object.assign(shown, { node, panel });
  view = { study, node, position, signal: lifetime.signal, isFresh };
  keepPlace(study);
  for (const viewer of viewers) viewer(view);
  for (const reader of readers) reader();
}

/** Shows the position anew, which restarts whatever works on it. */
export const refresh = ({ isFresh = false } = {}) => show(here(), isFresh);

let commands = Promise.resolve();
let waiting = 0;

/**
 * Runs a user's command after those before it, so that each meets the position they made.
 * @param {(view: View) => unknown} command which must not wait for another
 */
export function act(command) {
  waiting++;
  const run = async () => void (await command(view));
  commands = commands
    .then(run)
    .catch(report)
    .finally(() => waiting--);
  return commands;
}

export const isBusy = () => waiting > 0;

/** @param {(view: View) => MoveNode | null | undefined} choose */
export const step = (choose) =>
  act(async (from) => {
    const node = choose(from);
    if (!node || node === from.node) return;
    await positionOf(from.study, node);
    if (isInTree(node, study.root)) show({ ...here(), node });
  });

/** @param {MoveNode | null | undefined} node */
export const goTo = (node) => step(() => node);

/** @param {string} panel */
export const selectPanel = (panel) => act(() => show({ ...here(), panel }));

/** Fails if the engine cannot be asked, or refuses the game. @param {Study} opened @param {Omit<Place, 'study'>} place */
export async function openStudy(opened, { node, panel } = opened) {
  await positionOf(opened, node);
  keepOpened(opened);
  show({ study: opened, node, panel });
}

// ---- Editing ----

/**
 * @typedef {object} EditOptions
 * @property {Study} [subject] a study other than the one on show
 * @property {object} [burst] edits in a row that have the same one are undone together
 * @property {boolean} [isReply] the engine's answer, which is undone with what led to it
 * @property {boolean} [isQuiet] leaves the board and the panel as they are
 * @property {boolean} [isFresh] as in a View
 */

/** @param {Step} step @param {Place | null} place */
function settle(step, place, isFresh = false) {
  for (const changed of step.studies) keep(changed);
  if (place) show(place, isFresh);
  else for (const reader of readers) reader();
}

/**
 * Makes one step of the history.
 * @param {string} name what the step does, as a command
 * @param {() => Partial<Place> | void} change may tell where to go, if that position is known
 * @param {EditOptions} [options]
 */
export function edit(name, change, { subject, burst, isReply, isQuiet, isFresh } = {}) {
  const before = here();
  let after = before;
  const writes = journalOf(() => (after = { ...before, ...(change() ?? {}) }));
  if (writes.length === 0) return show(after, isFresh);
  if (!subject) writes.push(...journalOf(() => set(after.study, 'isEdited', true)));

  const last = stepToUndo();
  const joinsLast = isReply ? last?.after?.node === before.node : burst && last?.burst === burst;
  const isWritten = (/** @type {Study} */ one) => writes.some(({ target }) => target === one);
  const studies = [...new Set([subject ?? after.study, ...[before.study].filter(isWritten)])];
  const places = subject ? { before: null, after: null } : { before, after };
  const made = { name, writes, studies, burst, ...places };
  record(made, Boolean(joinsLast));
  settle(made, isQuiet ? null : made.after, isFresh);
}

/**
 * Within an edit, goes on in a new study, which undoing the edit takes away again.
 * @param {Study} begun
 * @param {BoardState} position at its node
 * @returns {Place}
 */
export function switchTo(begun, position) {
  positions.set(begun.node, position);
  begun.isKept = false;
  set(begun, 'isKept', true);
  return { study: begun, node: begun.node, panel: begun.panel };
}

export const undo = () =>
  act(() => {
    const undone = undoStep();
    if (undone) settle(undone, undone.before);
    notify(undone ? `Undone: ${undone.name}.` : 'There is nothing to undo.');
  });

export const redo = () =>
  act(() => {
    const redone = redoStep();
    if (redone) settle(redone, redone.after);
    notify(redone ? `Redone: ${redone.name}.` : 'There is nothing to redo.');
  });

/** @param {View} from @param {string[]} moves @param {BoardState} position @param {boolean} asMain */
function addMoves(from, moves, position, asMain) {
  // A record without moves has none that a variation could repeat.
  if (isRecorded(study) && study.root.children.length === 0 && !asMain)
    return switchTo({ ...sequelOf({ ...from, position }), panel: study.panel }, position);
  const node = addLine(study, from.node, moves, { extendsGame: asMain });
  if (asMain) reshape(study, () => promote(node));
  if (position.ending && node === endOfLine(study.root) && study.heading.result === '*')
    set(study.heading, 'result', position.result);
  positions.set(node, position);
  return { node };
}

/**
 * Plays on from a view, if the engine accepts the moves and that position is still on show.
 * @param {View} from
 * @param {string[]} moves
 * @param {{ asMain?: boolean, isReply?: boolean, also?: (node: MoveNode) => void }} [options]
 */
export async function play(from, moves, { asMain = false, isReply, also } = {}) {
  const scene = sceneOf(from.study, from.node);
  const position = await ask('position', { ...scene, moves: [...scene.moves, ...moves] });
  if (from.node !== view.node) return;
  const named = position.moves.slice(from.node.ply);
  if (from.position.forbidden.includes(named[0]) && !from.position.fouls.includes(named[0]))
    throw new Error(`The ${position.opening} opening rule bars ${named[0]}.`);
  const change = () => {
    const place = addMoves(from, named, position, asMain);
    also?.(place.node);
    return place;
  };
  edit(`play ${named[0]}${named.length > 1 ? ' and its line' : ''}`, change, {
    isReply,
    isFresh: true,
  });
}
