// A panel's message, with the buttons that answer it.
import { html, isRepeatedClick, part } from './dom.js';

/** @typedef {[label: string, action: () => unknown]} Offer */

let lastPressed = '';

/** A button that stays keeps its element, and so the focus. @param {string} panel @param {Offer[]} offers */
export function offer(panel, offers) {
  const row = part(`${panel}-offers`);
  const buttons = [...row.querySelectorAll('button')];
  for (const surplus of buttons.splice(offers.length)) surplus.remove();
  offers.forEach(([label, action], i) => {
    const button = buttons[i] ?? row.appendChild(html('button'));
    button.textContent = label;
    button.onclick = (event) => {
      // Half of a double click must not press whatever has come under the pointer.
      if (isRepeatedClick(event) && label !== lastPressed) return undefined;
      lastPressed = label;
      return action();
    };
  });
}

/**
 * @param {string} panel
 * @param {string} headline
 * @param {string} [detail]
 * @param {Offer[]} [offers] the first is the likeliest
 */
export function prompt(panel, headline, detail = '', offers = []) {
  const heading = part(`${panel}-headline`);
  if (heading.textContent !== headline) heading.textContent = headline;
  part(`${panel}-detail`).textContent = detail;
  offer(panel, offers);
}

/** Long enough to see one move before its answer. @param {AbortSignal} signal */
export async function beat(signal) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  signal.throwIfAborted();
}
