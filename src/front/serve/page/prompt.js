// A panel's message, with the buttons that answer it.
import { html, part } from './dom.js';

/** @typedef {[label: string, action: () => unknown]} Offer */

/**
 * A button that stays keeps its element, and so the focus.
 * @param {string} panel
 * @param {string} headline
 * @param {string} [detail]
 * @param {Offer[]} [offers] the first is the likeliest
 */
export function prompt(panel, headline, detail = '', offers = []) {
  const heading = part(`${panel}-headline`);
  if (heading.textContent !== headline) heading.textContent = headline;
  part(`${panel}-detail`).textContent = detail;
  const row = part(`${panel}-offers`);
  const buttons = [...row.querySelectorAll('button')];
  for (const surplus of buttons.splice(offers.length)) surplus.remove();
  offers.forEach(([label, action], i) => {
    const button = buttons[i] ?? row.appendChild(html('button'));
    button.textContent = label;
    button.onclick = action;
  });
}

/** Long enough to see one move before its answer. @param {AbortSignal} signal */
export async function beat(signal) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  signal.throwIfAborted();
}
