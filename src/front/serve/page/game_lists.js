// The games to choose from: those of the last file, and those that this browser keeps.
import { find, html, part } from './dom.js';
import { openStudy, study } from './session.js';
import { forgetStudy, isBlank, recall, remember, restoreStudy, savedStudies } from './storage.js';
import { namesOf, studyOfGame } from './study.js';
import { endOfLine } from './tree.js';
import { counted, pairing, ruleSet } from './wording.js';

const MOST_ROWS = 200;

const filter = find('game-filter', HTMLInputElement);
filter.addEventListener('input', drawGameLists);

/** @type {Game[]} */
let fileGames = recall('sessionStorage', 'file') ?? [];

/** @param {Game} game */
export function openGame(game) {
  const opened = studyOfGame(structuredClone(game));
  if (!game.setup) opened.node = endOfLine(opened.root);
  openStudy(opened);
}

/** Tells whether the list will outlast a reload. @param {Game[]} games */
export function listFileGames(games) {
  fileGames = games;
  filter.value = '';
  remember('sessionStorage', 'file', []);
  return remember('sessionStorage', 'file', games);
}

/** @param {Game} game @param {Match | null} match */
function describe(game, match = null) {
  const length = game.tree.filter(({ ply }, i) => ply === i + 1).length;
  const facts = [
    ruleSet(game),
    counted(length, 'move'),
    game.result !== '*' && game.result,
    game.date,
  ];
  const opening = game.tree.slice(0, Math.min(length, 5)).map(({ move }) => move);
  const title = pairing(namesOf(game, match)) || opening.join(' ') || 'A position';
  return { title, facts: facts.filter(Boolean).join(' · ') };
}

/** @param {{ title: string, facts: string }} entry @param {() => void} open @param {() => void} [remove] */
function rowOf({ title, facts }, open, remove) {
  const click = () => (open(), find('open-dialog', HTMLDialogElement).close());
  return html(
    'li',
    {},
    html('button', { class: 'game', click }, html('bdi', {}, title), html('small', {}, facts)),
    remove ? html('button', { click: remove, 'aria-label': `Remove ${title}` }, 'Remove') : false,
  );
}

function drawFileGames() {
  const wanted = filter.value.trim().toLowerCase();
  const found = fileGames
    .map((game) => ({ game, ...describe(game) }))
    .filter(({ title, facts }) => `${title} ${facts}`.toLowerCase().includes(wanted));
  const rows = found.slice(0, MOST_ROWS).map((entry) => rowOf(entry, () => openGame(entry.game)));
  const shown = rows.length < fileGames.length ? `${rows.length} of ` : '';
  part('file-games').replaceChildren(...rows);
  part('file-count').textContent = `${shown}${counted(fileGames.length, 'game')} in the file`;
  part('file-section').hidden = fileGames.length < 2;
}

export function drawGameLists() {
  drawFileGames();
  const kept = savedStudies().filter((saved) => saved.id !== study?.id && !isBlank(saved));
  part('saved-section').hidden = kept.length === 0;
  part('saved-games').replaceChildren(
    ...kept.map((saved) =>
      rowOf(
        describe(saved.game, saved.match),
        () => openStudy(restoreStudy(saved)),
        () => (forgetStudy(saved.id), drawGameLists()),
      ),
    ),
  );
}
