import { one } from '../../shell/dom.browser.js';
import { type Card, idOf } from './card.browser.js';
import { showCurrentPage } from './network.browser.js';
import { send } from './send.browser.js';

/** Sends by script, so that a lost connection shows a notice and not the browser's own error. */
export function runInterview(card: Card): void {
  const button = one('.primary', card);
  card.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!button.matches('.working')) void goOn();
  });

  async function goOn(): Promise<void> {
    button.classList.add('working');
    const receipt = await send(card);
    if (receipt && (receipt.isOver || !receipt.errors[idOf(card)])) showCurrentPage();
    else button.classList.remove('working');
  }
}
