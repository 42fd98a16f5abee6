import { one } from '../../shell/dom.browser.js';
import { htmlFrom, whenIdle } from '../../shell/requests.browser.js';
import { type Card, fieldsOf } from './card.browser.js';

const PAUSE_MS = 350;

/** Shows how a card's answer is read, now and as it is typed. */
export function showReadings(card: Card): void {
  const url = card.dataset.readAs;
  if (!url) return;
  const refresh = whenIdle(PAUSE_MS, async (signal) => {
    one('.read-as', card).innerHTML = (await htmlFrom(url, fieldsOf(card), signal)) ?? '';
  });
  card.addEventListener('input', refresh);
  if (fieldsOf(card).get('answer')) refresh();
}
