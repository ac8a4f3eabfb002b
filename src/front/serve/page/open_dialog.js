// Games from outside: typed, pasted, dropped or picked as a file. The engine reads them all.
import { info, stream } from './api.js';
import { find, html, isTyping, onClick, part } from './dom.js';
import { drawGameLists, listFileGames, openGame } from './game_lists.js';
import { fragmentOf, studyOfLink } from './link.js';
import { messageOf } from './notice.js';
import { openStudy } from './session.js';
import { rulesName } from './wording.js';

const dialog = find('open-dialog', HTMLDialogElement);
const text = find('open-text', HTMLTextAreaElement);
const picker = find('open-file', HTMLInputElement);
const rules = find('open-rules', HTMLSelectElement);

/** @param {string[]} problems */
function showDialog(problems = []) {
  part('open-problems').replaceChildren(...problems.map((problem) => html('li', {}, problem)));
  drawGameLists();
  if (!dialog.open) dialog.showModal();
}

/** Opens the first game, and offers the others. @param {(() => AsyncIterable<ImportLine>)[]} sources */
export async function takeGames(sources) {
  const games = [];
  const problems = [];
  for (const source of sources) {
    try {
      for await (const { game, problem } of source()) {
        if (game) games.push(game);
        if (problem) problems.push(problem);
      }
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  if (games.length > 0) openGame(games[0]);
  if (games.length > 1 && !listFileGames(games))
    problems.push('This list is too long to outlast a reload. The games that you open do.');
  if (games.length > 1 || problems.length > 0) showDialog(problems);
  else dialog.close();
}

/** @param {Blob} file */
function read(file) {
  const name = file instanceof File ? file.name : '';
  const most = info.limits.file_bytes;
  if (file.size > most)
    throw new Error(`${name || 'The text'} is over ${most >> 20} MiB. Try: pentad serve FILE`);
  const query = {
    ...(name && { name }),
    ...(dialog.open && rules.value && { rules: rules.value }),
  };
  return stream('import', file, { query });
}

/** @param {Blob[]} files */
const takeFiles = (files) => takeGames(files.map((file) => () => read(file)));

/** @param {string} typed */
async function takeText(typed) {
  const fragment = fragmentOf(typed);
  if (!fragment) return takeFiles([new Blob([typed])]);
  try {
    openStudy(await studyOfLink(fragment));
    return dialog.close();
  } catch (error) {
    return showDialog([messageOf(error)]);
  }
}

/** @param {Event} event @param {DataTransfer | null} data */
function takeTransfer(event, data) {
  const files = [...(data?.files ?? [])];
  const typed = data?.getData('text/plain') ?? '';
  if (files.length === 0 && (isTyping(event) || typed.trim() === '')) return;
  event.preventDefault();
  void (files.length > 0 ? takeFiles(files) : takeText(typed));
}

export function startOpenDialog() {
  for (const { name } of info.variants) rules.add(new Option(rulesName(name), name));
  onClick('open-open', () => showDialog());
  onClick('open-typed', () => takeText(text.value));
  onClick('open-pick', () => picker.click());
  picker.addEventListener('change', async () => {
    await takeFiles([...(picker.files ?? [])]);
    picker.value = '';
  });
  addEventListener('paste', (event) => takeTransfer(event, event.clipboardData));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => takeTransfer(event, event.dataTransfer));
}
