import { all, on, one } from '../../shell/dom.browser.js';
import { allCards, type Card, cardOf, idOf, showError } from './card.browser.js';
import { secondsLeft, setClock } from './clock.browser.js';
import { currentPage, post, showCurrentPage } from './network.browser.js';
import type { Receipt } from './receipt.js';
import { send } from './send.browser.js';

const PAUSE_MS = 1500;
/** So near the end, no keystroke waits for a pause. */
const LAST_SECONDS = 5;

const unsent = new Set<Card>();
let sending = Promise.resolve();
let pause: number | undefined;

/** `prepare` is for a card that joins the page, and tells whether it held an unsent answer. */
export function runQuiz(prepare: (card: Card) => boolean): void {
  const adopt = (card: Card) => prepare(card) && markUnsent(card);
  const sendAll = () => {
    clearTimeout(pause);
    // One at a time, so that an older answer never lands after a newer one.
    return (sending = sending.then(() => sendUnsent(adopt)).catch(reportError));
  };

  on('input', '[data-question]', (card, { target }) => {
    // Cancelling the choice of a file empties the picker, and must not take the stored file away.
    if (target instanceof HTMLInputElement && target.files?.length === 0) return;
    markUnsent(cardOf(card));
    clearTimeout(pause);
    pause = setTimeout(sendAll, secondsLeft() < LAST_SECONDS ? 0 : PAUSE_MS);
  });
  on('change', '[data-question]', sendAll);
  on('submit', '[data-question]', (_card, event) => {
    event.preventDefault();
    return sendAll();
  });
  document.addEventListener('visibilitychange', () => void sendAll());

  on('submit', '[data-hand-in]', async (_form, event) => {
    event.preventDefault();
    await whileWorking(one('[data-hand-in] button'), sendAll);
    askToConfirm();
  });
  on('click', '[data-confirms]', (button) => whileWorking(button, () => sendAll().then(handIn)));
  on('click', '[data-link]', (link) => link.closest('details')?.removeAttribute('open'));
  // A file cannot be kept on the device, as any other answer is.
  addEventListener('beforeunload', (event) => {
    if (document.querySelector('[data-state=sending] [type=file]')) event.preventDefault();
  });

  allCards().forEach(adopt);
  void sendAll();
}

function markUnsent(card: Card): void {
  unsent.add(card);
  card.dataset.state = 'sending';
}

async function sendUnsent(adopt: (card: Card) => unknown): Promise<void> {
  for (const card of unsent) {
    unsent.delete(card);
    const receipt = await send(card);
    const isSaved = receipt?.answered.includes(idOf(card)) && !receipt.errors[idOf(card)];
    if (!unsent.has(card)) card.dataset.state = isSaved ? 'saved' : '';
    if (!receipt) continue;
    if (receipt.isOver) return showCurrentPage();
    setClock(receipt.secondsLeft);
    if (String(receipt.asked) !== String(allCards().map(idOf))) await followRoute(adopt);
    showProgress(receipt);
  }
}

/** An answer has opened questions or ruled them out. Those that stay keep their state and focus. */
async function followRoute(adopt: (card: Card) => unknown): Promise<void> {
  const page = await currentPage();
  const fresh = allCards(page);
  for (const card of allCards().filter(({ id }) => !page.getElementById(id))) {
    unsent.delete(card);
    card.remove();
  }
  const list = one('[data-quiz]');
  fresh.forEach((card, at) => {
    const kept = document.getElementById(card.id);
    if (kept) return one('[data-position]', kept).replaceWith(one('[data-position]', card));
    list.insertBefore(card, list.children[at] ?? null);
    for (const fallback of all('noscript', card)) fallback.remove();
    adopt(card);
  });
  one('.links').replaceChildren(...all('[data-link]', page));
}

function showProgress({ asked, answered }: Receipt): void {
  const text = one('[data-progress]');
  text.textContent = (text.dataset.progress ?? '')
    .replace('{done}', `${answered.length}`)
    .replace('{total}', `${asked.length}`);
  Object.assign(one('progress'), { max: asked.length, value: answered.length });
  for (const link of all('[data-link]')) {
    link.classList.toggle('answered', answered.includes(Number(link.dataset.link)));
  }
}

function askToConfirm(): void {
  const blank = allCards().flatMap((card, at) => (card.dataset.state === 'saved' ? [] : at + 1));
  one('[data-blank]').hidden = blank.length === 0;
  one('[data-blank] strong').textContent = blank.join(', ');
  one<HTMLDialogElement>('dialog').showModal();
}

async function handIn(): Promise<void> {
  const { isOver, errors } = await post(one<HTMLFormElement>('[data-hand-in]').action);
  if (isOver) return showCurrentPage();
  one<HTMLDialogElement>('dialog').close();
  const missing = allCards().filter((card) => errors[idOf(card)]);
  for (const card of missing) showError(card, errors[idOf(card)]);
  missing[0]?.querySelector<HTMLElement>('input:not([type=hidden]), textarea')?.focus();
}

async function whileWorking(button: HTMLElement, work: () => Promise<void>): Promise<void> {
  button.classList.add('working');
  await work();
  button.classList.remove('working');
}
