// The first player's chance over a reviewed game, as a graph to click on.
import { find, svg } from '../dom.js';
import { FAULTS, MARKS } from '../wording.js';

const WIDTH = 360;
const HEIGHT = 96;
const MARGIN = 9;

const graph = find('graph', SVGSVGElement);

/** One for each position, the start too. @param {Review} review */
export function chancesOf({ start_win_chance, moves }) {
  const firsts = moves.map(({ player, win_chance }) =>
    player === 1 ? win_chance : 1 - win_chance,
  );
  return [start_win_chance, ...firsts];
}

/**
 * @param {Review} review
 * @param {Pair<string>} colours
 * @param {number} current the ply to point out
 * @param {(ply: number) => void} choose
 */
export function drawGraph(review, colours, current, choose) {
  const chances = chancesOf(review);
  const step = (WIDTH - 2 * MARGIN) / Math.max(review.moves.length, 1);
  const x = (/** @type {number} */ ply) => MARGIN + ply * step;
  const y = (/** @type {number} */ chance) => HEIGHT - MARGIN - chance * (HEIGHT - 2 * MARGIN);
  const bends = chances.map((chance, ply) => `L${x(ply)} ${y(chance)}`).join('');
  const curve = `M0 ${y(chances[0])}${bends}H${WIDTH}`;
  const faults = review.moves.flatMap(({ ply, judgement }) => {
    const fault = FAULTS[judgement];
    const place = {
      class: `fault ${judgement}`,
      transform: `translate(${x(ply)} ${y(chances[ply])})`,
    };
    return fault
      ? [svg('g', place, svg('circle', { r: 7 }), svg('text', {}, MARKS[fault.mark]))]
      : [];
  });
  graph.setAttribute('viewBox', `0 0 ${WIDTH} ${HEIGHT}`);
  graph.replaceChildren(
    svg('rect', { class: `area ${colours[1]}`, width: WIDTH, height: HEIGHT }),
    svg('path', { class: `area ${colours[0]}`, d: `${curve}V${HEIGHT}H0Z` }),
    svg('path', { class: 'even', d: `M0 ${y(0.5)}H${WIDTH}` }),
    svg('path', { class: 'now', d: `M${x(current)} 0V${HEIGHT}` }),
    ...faults,
  );
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const ply = Math.round((((clientX - left) / width) * WIDTH - MARGIN) / step);
    choose(Math.min(Math.max(ply, 0), review.moves.length));
  };
}
