// What outlasts a reload: the games and preferences of this browser, and what this tab has open.
import { gameOf, studyOfGame } from './study.js';
import { pathTo } from './tree.js';

const PREFIX = 'pentad.1.'; // with the version of what is stored
const STUDY = 'study.';
const MOST_STUDIES = 50;

/** @typedef {'localStorage' | 'sessionStorage'} Store */

/** Null also where the browser bars storage. @param {Store} store @param {string} key */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Tells whether there was room. @param {Store} store @param {string} key @param {unknown} value */
export function remember(store, key, value) {
  try {
    window[store].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function savedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + STUDY));
    return keys.map((key) => key.slice((PREFIX + STUDY).length));
  } catch {
    return [];
  }
}

/** The latest first. @returns {SavedStudy[]} */
export function savedStudies() {
  const studies = savedIds().map((id) => recall('localStorage', STUDY + id));
  return studies.filter((saved) => saved?.game).sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {string} id */
export function forgetStudy(id) {
  localStorage.removeItem(PREFIX + STUDY + id);
}

/** @param {SavedStudy} saved */
export const isBlank = ({ game, draft }) => game.tree.length === 0 && !game.setup && !draft;

/** Tells whether there was room. @param {Study} study */
export function saveStudy(study) {
  const { id, panel, match, review, draft } = study;
  const path = pathTo(study.node).map((node) => node.parent?.children.indexOf(node));
  const place = { game: gameOf(study), path, savedAt: Date.now() };
  remember('sessionStorage', 'current', id);
  if (!remember('localStorage', STUDY + id, { id, panel, match, review, draft, ...place }))
    return false;
  if (savedIds().length > MOST_STUDIES) {
    const others = savedStudies().filter((saved) => saved.id !== id);
    forgetStudy((others.findLast(isBlank) ?? others[others.length - 1]).id);
  }
  return true;
}

/** @param {SavedStudy} saved @returns {Study} */
export function restoreStudy({ game, path, id, panel, match, review, draft }) {
  const study = studyOfGame(game);
  const node = path.reduce((parent, child) => parent.children[child], study.root);
  return { ...study, id, panel, match, review, draft, node };
}

/** What this tab had open, or else the latest of any tab. @returns {SavedStudy | undefined} */
export function lastStudy() {
  return recall('localStorage', STUDY + recall('sessionStorage', 'current')) ?? savedStudies()[0];
}

/** @param {(id: string) => void} listener hears of each study that another tab saves */
export function onSavedElsewhere(listener) {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX + STUDY)) listener(key.slice((PREFIX + STUDY).length));
  });
}
