// Analyse: the best lines, which deepen as the search goes on.
import { stream } from './api.js';
import { showLineChance } from './chance_bar.js';
import { find, html, part } from './dom.js';
import { messageOf } from './notice.js';
import { drawCandidates, drawLine } from './overlays.js';
import { lasting } from './preferences.js';
import { play, refresh } from './session.js';
import { sceneOf } from './study.js';
import { effort, sentence, shortVerdict, standing, verdict } from './wording.js';

const isOn = lasting(find('engine-on', HTMLInputElement), refresh);
const lineCount = lasting(find('line-count', HTMLSelectElement), refresh);
const time = lasting(find('analysis-time', HTMLSelectElement), refresh);
const rows = part('lines');
const status = part('analysis-status');

/** A row keeps its first button, so that a deeper search does not take the focus away. */
function rowAt(/** @type {number} */ rank) {
  if (!rows.children[rank])
    rows.append(html('li', {}, html('button'), html('span', { class: 'pv' })));
  return /** @type {HTMLElement[]} */ ([...rows.children[rank].children]);
}

/** @param {View} view @param {Line} line @param {number} rank */
function showLine(view, line, rank) {
  const [first, rest] = rowAt(rank);
  const preview = (/** @type {number} */ length) => () =>
    drawLine(view.position, line.pv.slice(0, length));
  first.replaceChildren(html('b', {}, verdict(line)), ' ', line.move);
  first.onclick = () => play(view, [line.move]);
  first.onfocus = first.onpointerenter = preview(line.pv.length);
  first.onblur = preview(0);
  const steps = line.pv.slice(1).map((move, i) => {
    const click = () => play(view, line.pv.slice(0, i + 2));
    return html('button', { tabindex: -1, click, pointerenter: preview(i + 2) }, move);
  });
  rest.replaceChildren(...steps);
}

/** @param {View} view @param {Analysis} analysis */
function showAnalysis(view, analysis) {
  const { lines } = analysis;
  lines.forEach((line, rank) => showLine(view, line, rank));
  while (rows.children.length > lines.length) rows.lastChild?.remove();
  rows.classList.remove('stale');
  drawCandidates(lines.map((line) => ({ point: line.move, text: shortVerdict(line) })));
  showLineChance(view.position, lines[0]);
  status.textContent = `${standing(view.position)} ${sentence(effort(analysis)).slice(0, -1)}`;
  status.ariaBusy = String(!analysis.done);
}

/** @param {string} text */
function rest(text) {
  rows.replaceChildren();
  status.textContent = text;
  status.ariaBusy = 'false';
}

/** @type {Panel} */
export const analysePanel = {
  async show(view) {
    const { study, node, position, signal } = view;
    rows.style.setProperty('--count', isOn.checked ? lineCount.value : '0');
    rows.onpointerleave = () => drawLine(position, []);
    if (position.ending || !isOn.checked) return rest(standing(position));
    rows.classList.add('stale');
    status.textContent = standing(position);
    const limits = { lines: Number(lineCount.value), time: Number(time.value) };
    try {
      for await (const analysis of stream(
        'analyse',
        { ...sceneOf(study, node), ...limits },
        { signal },
      ))
        showAnalysis(view, analysis);
    } catch (error) {
      if (!signal.aborted) rest(sentence(messageOf(error)));
    }
  },
};
