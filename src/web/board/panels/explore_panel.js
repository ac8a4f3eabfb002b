// Explorer: what the opening book holds for the position.
import { ask } from '../api.js';
import { find, html, part } from '../dom.js';
import { drawCandidates } from '../overlays.js';
import { preview } from '../preview.js';
import { offer } from '../prompt.js';
import { play, refresh } from '../session.js';
import { sceneOf } from '../study.js';
import { compact, counted, percent } from '../wording.js';

const MARKED_MOVES = 8;

const player = find('explore-player', HTMLInputElement);
const rating = find('explore-rating', HTMLInputElement);
for (const filter of [player, rating]) filter.addEventListener('change', () => refresh());

/** @param {BookMove} move @param {Pair<string>} colours */
function resultsBar({ wins_1, draws, wins_2 }, colours) {
  const total = wins_1 + draws + wins_2;
  const shares = [wins_1, draws, wins_2].map((count, i) => {
    const kind = [colours[0], 'drawn', colours[1]][i];
    const text = `${Math.round((100 * count) / total)}%`;
    const share = html(
      'span',
      { class: kind, title: `${kind}: ${text}` },
      count > total / 5 && text,
    );
    share.style.flexGrow = String(count);
    return count > 0 && share;
  });
  return html('div', { class: 'results' }, ...shares);
}

/** @param {View} view @param {BookMove} move @param {boolean} hasGames */
function rowOf(view, move, hasGames) {
  const { position } = view;
  const events = {
    click: () => play(view, [move.move]),
    pointerenter: () => preview(view, [move.move]),
    pointerleave: () => preview(view, []),
  };
  return html(
    'tr',
    {},
    html('th', { scope: 'row' }, html('button', events, move.move, move.chosen && ' ★')),
    hasGames && html('td', {}, move.games.toLocaleString('en')),
    hasGames && html('td', { class: 'wide' }, resultsBar(move, position.colours)),
    html('td', {}, move.win_chance === null ? '–' : `${percent(move.win_chance)}%`),
    !hasGames && html('td', { class: 'wide quiet' }, move.same_as.join(' ')),
  );
}

/** @param {number} games @param {BookMove[]} moves */
function summary(games, moves) {
  if (moves.length === 0) return 'The book has no moves here.';
  const source = games > 0 ? `${counted(games, 'game')}.` : 'Scores from searches.';
  return source + (moves.some(({ chosen }) => chosen) ? ' Pentad plays ★ from the book.' : '');
}

/** @type {Panel} */
export const explorePanel = {
  async show(view) {
    const { study, node, signal } = view;
    part('explore-summary').textContent = '';
    part('book-moves').replaceChildren();
    offer('explore', []);
    const filter = { player: player.value.trim() || null, min_rating: Number(rating.value) };
    const { games, moves } = await ask(
      'explore',
      { ...sceneOf(study, node), ...filter },
      { signal },
    );
    const hasGames = games > 0;
    const heads = hasGames ? ['Move', 'Games', 'Wins', 'Chance'] : ['Move', 'Chance', 'Same as'];
    const head = html('tr', {}, ...heads.map((text) => html('th', { scope: 'col' }, text)));
    part('explore-filters').hidden = !hasGames && !filter.player && !filter.min_rating;
    part('explore-summary').textContent = summary(games, moves);
    part('book-moves').hidden = moves.length === 0;
    part('book-moves').replaceChildren(head, ...moves.map((move) => rowOf(view, move, hasGames)));
    drawCandidates(
      moves.slice(0, MARKED_MOVES).map(({ move, games, win_chance }) => ({
        point: move,
        text: hasGames || win_chance === null ? compact(games) : String(percent(win_chance)),
      })),
    );
  },

  fail(cause, retry) {
    part('explore-summary').textContent = cause;
    offer('explore', [retry]);
  },
};
