// The panels beside the board. The chosen one gets each position, and each point picked.
import { analysePanel } from './analyse_panel.js';
import { onPoint } from './board_input.js';
import { resetChance } from './chance_bar.js';
import { display } from './display.js';
import { onClick, part } from './dom.js';
import { editPanel } from './edit_panel.js';
import { explorePanel } from './explore_panel.js';
import { report } from './notice.js';
import { drawCandidates, drawLine } from './overlays.js';
import { playPanel } from './play_panel.js';
import { provePanel } from './prove_panel.js';
import { reviewPanel } from './review_panel.js';
import { onView, play, refresh, study, withView } from './session.js';

/** @type {Record<string, Panel>} */
const PANELS = {
  play: playPanel,
  analyse: analysePanel,
  review: reviewPanel,
  explore: explorePanel,
  prove: provePanel,
  edit: editPanel,
};

export const PANEL_NAMES = Object.keys(PANELS);

/** @param {string} name */
export function selectPanel(name) {
  study.panel = name;
  refresh();
}

/** @param {View} view */
function show(view) {
  for (const name of PANEL_NAMES) {
    const isChosen = name === study.panel;
    part(`tab-${name}`).setAttribute('aria-selected', String(isChosen));
    part(`tab-${name}`).tabIndex = isChosen ? 0 : -1;
    part(`panel-${name}`).hidden = !isChosen;
  }
  display(view.study, view.position);
  drawCandidates([]);
  drawLine(view.position, []);
  resetChance(view.position);
  return PANELS[study.panel].show(view);
}

/** @param {View} view @param {string} point */
function pick(view, point) {
  const panel = PANELS[study.panel];
  return panel.pick ? panel.pick(view, point) : play(view, [point]);
}

/** @param {KeyboardEvent} event */
function stepThroughTabs(event) {
  const step = { ArrowLeft: PANEL_NAMES.length - 1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const name = PANEL_NAMES[(PANEL_NAMES.indexOf(study.panel) + step) % PANEL_NAMES.length];
  part(`tab-${name}`).focus();
  selectPanel(name);
}

export function startTabs() {
  onView(show);
  for (const name of PANEL_NAMES) onClick(`tab-${name}`, () => selectPanel(name));
  part('tabs').addEventListener('keydown', stepThroughTabs);
  // As on the board, a click leaves the arrow keys to the game.
  part('tabs').addEventListener('mousedown', (event) => event.preventDefault());

  // Each point waits for the one before, so that quick clicks meet the position they made.
  let picks = Promise.resolve();
  onPoint((point) => {
    picks = picks.then(() => withView((view) => pick(view, point))).catch(report);
  });
}
