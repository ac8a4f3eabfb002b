// Review: a judgement of every move of the current line. It runs on while the user looks around.
import { annotate, betterLine } from '../annotate.js';
import { stream } from '../api.js';
import { showChance } from '../chance_bar.js';
import { find, html, part, stoneIcon } from '../dom.js';
import { report } from '../notice.js';
import { drawCandidates } from '../overlays.js';
import { lasting } from '../preferences.js';
import { prompt } from '../prompt.js';
import { chancesOf, drawGraph } from './review_graph.js';
import { addReview, reviewAt } from '../reviews.js';
import { act, edit, goTo, onView, play, refresh, study } from '../session.js';
import { addLine, sceneOf } from '../study.js';
import { endOfLine } from '../tree.js';
import { FAULTS, colourName, counted, withColours } from '../wording.js';

/** @typedef {import('../prompt.js').Offer} Offer */

const nodes = lasting(find('review-nodes', HTMLSelectElement));
const progress = find('review-progress', HTMLProgressElement);

/** @type {{ study: Study, stop: AbortController } | null} */
let running = null;

onView((view) => running?.study !== view.study && running?.stop.abort());

/** @param {View} view */
async function run({ study: subject, node }) {
  running?.stop.abort();
  const job = (running = { study: subject, stop: new AbortController() });
  const request = { ...sceneOf(subject, endOfLine(node)), nodes: Number(nodes.value) };
  progress.value = 0;
  refresh();
  try {
    for await (const line of stream('review', request, { signal: job.stop.signal })) {
      if (line.done) edit('review the game', () => addReview(subject, line), { isQuiet: true });
      else progress.value = Math.max(progress.value, line.searched / line.total);
    }
  } catch (error) {
    report(error);
  }
  if (running === job) running = null;
  if (study.panel === 'review') refresh();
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

/** @param {View} view @param {ReviewedMove} move */
async function playInstead({ node }, move) {
  await goTo(node.parent);
  const also = (/** @type {MoveNode} */ best) => addLine(study, best, betterLine(move).slice(1));
  await act((view) => view.node === node.parent && play(view, [move.best], { also }));
}

/** @param {View} view @param {ReviewedLine} reviewed */
function showReview(view, { review, judged }) {
  const { study, node, position } = view;
  const line = [study.root, ...judged.keys()];
  drawGraph(review, position.colours, node.ply, (ply) => goTo(line[ply]));
  drawScores(review, position);
  if (!position.ending) showChance(position, chancesOf(review)[node.ply], { player: 1 });

  const move = judged.get(node);
  const faults = [...judged].filter(([, { judgement }]) => FAULTS[judgement]).map(([at]) => at);
  const nextFault = faults.find(({ ply }) => ply > node.ply) ?? faults[0];
  /** @type {Offer[]} */
  const offers = nextFault ? [['Next fault', () => goTo(nextFault)]] : [];
  if (move && FAULTS[move.judgement]) {
    drawCandidates([{ point: move.best, text: '★' }]);
    offers.push([`Try ${move.best}`, () => playInstead(view, move)]);
  }
  offers.push(['Annotate', () => edit('annotate', () => annotate(study))]);
  offers.push(['Review again', () => run(view)]);
  const summary =
    withColours(position, review.comment) + (review.stopped ? ' (Out of time: rough.)' : '');
  if (!move) return prompt('review', 'Reviewed.', summary, offers);
  const headline = `${move.ply}. ${move.move}: ${move.judgement.replace('-', ' ')}`;
  return prompt('review', headline, move.comment ?? summary, offers);
}

/** @type {Panel} */
export const reviewPanel = {
  show(view) {
    const reviewed = reviewAt(view.study, view.node);
    const length = endOfLine(view.node).ply;
    const job = running?.study === view.study ? running : null;
    progress.hidden = !job;
    part('review-findings').hidden = !reviewed || length === 0 || Boolean(job);
    if (job) return prompt('review', 'Reviewing…', '', [['Stop', () => job.stop.abort()]]);
    if (length === 0)
      return prompt('review', 'There are no moves to review.', 'Play or open a game.');
    if (reviewed) return showReview(view, reviewed);
    const isAside = view.study.reviews.length > 0;
    return prompt(
      'review',
      isAside ? 'Off the reviewed line.' : 'Find the moves that decided the game.',
      isAside ? 'This line can have a review of its own.' : '',
      [[`Review ${counted(length, 'move')}`, () => run(view)]],
    );
  },
};
