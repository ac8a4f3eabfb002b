// A passing message at the foot of the page.
import { html, part } from './dom.js';
import { sentence } from './wording.js';

const SHOWN_MS = 8000;
const box = part('notice');
let timer = 0;

export const dismiss = () => box.replaceChildren();

/** @param {string} text @param {{ label: string, run: () => void }} [offer] */
export function notify(text, offer) {
  const button = offer && html('button', { click: () => (dismiss(), offer.run()) }, offer.label);
  box.replaceChildren(html('p', {}, text, button ?? false));
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Shows a failure, unless it only says that the work was cancelled. @param {unknown} error */
export function report(error) {
  if (!(error instanceof DOMException && error.name === 'AbortError'))
    notify(sentence(messageOf(error)));
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  report(event.reason);
});
