// Review: a judgement of every move of the current line. It runs on while the user looks around.
import { stream } from './api.js';
import { showChance } from './chance_bar.js';
import { find, html, part, stoneIcon } from './dom.js';
import { drawCandidates } from './overlays.js';
import { lasting } from './preferences.js';
import { prompt } from './prompt.js';
import { chancesOf, drawGraph } from './review_graph.js';
import { changed, goTo, onView, refresh, study } from './session.js';
import { reviewedNodes, sceneOf } from './study.js';
import { endOfLine, grow } from './tree.js';
import { FAULTS, colourName, counted, withColours } from './wording.js';

/** @typedef {import('./prompt.js').Offer} Offer */

const BETTER_LINE_PLIES = 8;

const nodes = lasting(find('review-nodes', HTMLSelectElement));
const progress = find('review-progress', HTMLProgressElement);

/** @type {{ study: Study, stop: AbortController } | null} */
let running = null;

onView((view) => running?.study !== view.study && running?.stop.abort());

/** @param {View} view */
async function run({ study: subject, node }) {
  const job = (running = { study: subject, stop: new AbortController() });
  const request = { ...sceneOf(subject, endOfLine(node)), nodes: Number(nodes.value) };
  progress.value = 0;
  refresh();
  try {
    for await (const line of stream('review', request, { signal: job.stop.signal })) {
      if (line.done) subject.review = line;
      else progress.value = Math.max(progress.value, line.searched / line.total);
    }
  } finally {
    running = null;
    if (study.panel === 'review') refresh();
    else changed();
  }
}

/** Writes the verdicts into the game, where an export finds them. @param {View} view */
function annotate({ study, position }) {
  for (const [node, { judgement, comment, best_pv }] of reviewedNodes(study)) {
    const fault = FAULTS[judgement];
    if (!fault || !node.parent) continue;
    const text = withColours(position, comment ?? '');
    if (!node.comment.includes(text)) node.comment = `${node.comment}\n${text}`.trim();
    node.mark = fault.mark;
    grow(node.parent, best_pv.slice(0, BETTER_LINE_PLIES));
  }
  changed();
}

/** @param {Review} review @param {BoardState} position */
function drawScores({ players }, position) {
  const head = (/** @type {string} */ text) => html('th', { scope: 'col' }, text);
  const kinds = Object.entries(FAULTS);
  const rows = players.map(({ accuracy, judgements }, side) =>
    html(
      'tr',
      {},
      html(
        'th',
        { scope: 'row' },
        stoneIcon(position.colours[side]),
        colourName(position, side ? 2 : 1),
      ),
      html('td', {}, `${Math.round(accuracy)}%`),
      ...kinds.map(([kind]) => html('td', {}, String(judgements[kind]))),
    ),
  );
  const heads = ['Accuracy', ...kinds.map(([, fault]) => fault?.name ?? '')].map(head);
  part('review-scores').replaceChildren(html('tr', {}, html('td'), ...heads), ...rows);
}

/** @param {View} view @param {Review} review */
function showReview(view, review) {
  const { study, node, position } = view;
  const judged = reviewedNodes(study);
  const line = [study.root, ...judged.keys()];
  const isOnLine = line[node.ply] === node;
  drawGraph(review, position.colours, isOnLine ? node.ply : null, (ply) => goTo(line[ply]));
  drawScores(review, position);
  if (isOnLine && !position.ending)
    showChance(position, chancesOf(review)[node.ply], { player: 1 });

  const move = judged.get(node);
  const faults = [...judged].filter(([, { judgement }]) => FAULTS[judgement]).map(([at]) => at);
  /** @type {Offer[]} */
  const offers = [];
  if (faults.length > 0) {
    offers.push(['Next fault', () => goTo(faults.find(({ ply }) => ply > node.ply) ?? faults[0])]);
    offers.push(['Annotate', () => annotate(view)]);
  }
  offers.push(['Redo', () => run(view)]);
  const summary =
    withColours(position, review.comment) + (review.stopped ? ' (Out of time: rough.)' : '');
  if (!move)
    return prompt('review', isOnLine ? 'Reviewed.' : 'Off the reviewed line.', summary, offers);
  if (FAULTS[move.judgement]) {
    drawCandidates([{ point: move.best, text: '★' }]);
    offers.splice(1, 0, [`Try ${move.best}`, () => playInstead(view, move)]);
  }

  const headline = `${move.ply}. ${move.move}: ${move.judgement.replace('-', ' ')}`;
  return prompt(
    'review',
    headline,
    move.comment ? withColours(position, move.comment) : summary,
    offers,
  );
}

/** @param {View} view @param {ReviewedMove} move */
function playInstead({ node }, { best, best_pv }) {
  if (!node.parent) return;
  grow(node.parent, best_pv.slice(0, BETTER_LINE_PLIES));
  goTo(grow(node.parent, [best]));
}

/** @type {Panel} */
export const reviewPanel = {
  show(view) {
    const { review } = view.study;
    const length = endOfLine(view.node).ply;
    const job = running;
    progress.hidden = !job;
    part('review-findings').hidden = !review || Boolean(job);
    if (job) return prompt('review', 'Reviewing…', '', [['Stop', () => job.stop.abort()]]);
    if (review) return showReview(view, review);
    if (length === 0)
      return prompt('review', 'There are no moves to review.', 'Play or open a game.');
    return prompt('review', 'Find the moves that decided the game.', '', [
      [`Review ${counted(length, 'move')}`, () => run(view)],
    ]);
  },
};
