// Undo and redo. Every change to a game is made by `set`, which writes a journal, so undoing a
// step needs no knowledge of what the step meant.

/** @type {Step[]} */
const past = [];
/** @type {Step[]} */
const future = [];

/** @type {Write[] | null} open while a step is being made */
let journal = null;

/**
 * Arrays and other values are replaced whole, never changed in place.
 * @template {object} T
 * @template {keyof T} K
 * @param {T} target
 * @param {K} key
 * @param {T[K]} value
 */
export function set(target, key, value) {
  if (!journal) throw new Error('A game was changed outside a step of the history.');
  if (target[key] === value) return;
  journal.push({ target, key, other: target[key] });
  target[key] = value;
}

/** Makes the change, and returns what it wrote. @param {() => void} change */
export function journalOf(change) {
  /** @type {Write[]} */
  const writes = [];
  journal = writes;
  try {
    change();
    return writes;
  } finally {
    journal = null;
  }
}

/** @param {Step} step @param {boolean} joinsLast whether the two are to be undone as one */
export function record(step, joinsLast) {
  const last = past.at(-1);
  future.length = 0;
  if (!last || !joinsLast) return void past.push(step);
  last.writes.push(...step.writes);
  last.after = step.after;
}

export const stepToUndo = () => past.at(-1);
export const stepToRedo = () => future.at(-1);

/** Leaves the journal ready to be run the other way. @param {Step[]} from @param {Step[]} to */
function turn(from, to) {
  const step = from.pop();
  if (!step) return undefined;
  for (const write of step.writes.reverse()) {
    const value = Reflect.get(write.target, write.key);
    Reflect.set(write.target, write.key, write.other);
    write.other = value;
  }
  to.push(step);
  return step;
}

export const undoStep = () => turn(past, future);
export const redoStep = () => turn(future, past);
