// The dialog that gives a link to the position, and the game as a file.
import { ask, info } from './api.js';
import { find, html, onClick, part } from './dom.js';
import { linkTo } from './link.js';
import { messageOf } from './notice.js';
import { lasting } from './preferences.js';
import { refresh, save, study } from './session.js';
import { gameOf, namesOf, sceneOf } from './study.js';
import { sentence } from './wording.js';

/** @type {Record<string, string | undefined>} */
const ENDINGS = { keyvalue: 'txt', moves: 'txt' };

const dialog = find('share-dialog', HTMLDialogElement);
const link = find('share-link', HTMLInputElement);
const format = find('share-format', HTMLSelectElement);
const text = find('share-text', HTMLTextAreaElement);
const names = [1, 2].map((player) => find(`share-name-${player}`, HTMLInputElement));
const status = part('share-status');

let exporting = new AbortController();

/** @param {string} content @param {string} remark */
function showFile(content, remark) {
  text.value = content;
  status.textContent = remark;
  for (const id of ['share-copy', 'share-save']) find(id, HTMLButtonElement).disabled = !content;
}

async function write() {
  exporting.abort();
  const { signal } = (exporting = new AbortController());
  const game = { ...gameOf(study), names: namesOf(study.heading, study.match) };
  try {
    const { text, lost } = await ask('export', { format: format.value, game }, { signal });
    showFile(text, lost.length > 0 ? `This format leaves out: ${lost.join(', ')}.` : '');
  } catch (error) {
    if (!signal.aborted) showFile('', sentence(messageOf(error)));
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([text.value], { type: 'text/plain' }));
  html('a', { href, download: `game.${ENDINGS[format.value] ?? format.value}` }).click();
  URL.revokeObjectURL(href);
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  field.select();
  status.textContent = await navigator.clipboard.writeText(field.value).then(
    () => 'Copied.',
    () => 'The browser did not allow copying. The text is selected.',
  );
}

export function startShareDialog() {
  for (const name of info.formats) format.add(new Option(name.toUpperCase(), name));
  lasting(format, write);
  onClick('share-copy-link', () => copy(link));
  onClick('share-copy', () => copy(text));
  onClick('share-save', download);
  names.forEach((name, side) => {
    name.addEventListener('change', () => refresh());
    name.addEventListener('input', () => {
      study.heading.names[side] = name.value;
      save();
      return write();
    });
  });
  onClick('open-share', () => {
    link.value = linkTo(sceneOf(study, study.node));
    names.forEach((name, side) => (name.value = study.heading.names[side]));
    showFile('', '');
    dialog.showModal();
    return write();
  });
}
