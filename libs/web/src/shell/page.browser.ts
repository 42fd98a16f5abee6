import { all, on, one } from './dom.browser.js';
import './file-drop.browser.js';

const COPIED_MS = 2000;

const localTime = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: 'medium',
  timeStyle: 'short',
});
for (const time of all<HTMLTimeElement>('time')) {
  time.textContent = localTime.format(new Date(time.dateTime));
}

// On the window, so that a page's own handler has had its say.
window.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  const staysHere =
    form.matches('[target], [method=dialog]') || event.submitter?.matches('[formmethod=dialog]');
  if (event.defaultPrevented || staysHere) return;
  if (form.matches('[aria-busy]')) return event.preventDefault();
  form.setAttribute('aria-busy', 'true');
  event.submitter?.classList.add('working');
});

// The back button shows a page as it was left.
window.addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  for (const form of all('form[aria-busy]')) form.removeAttribute('aria-busy');
  for (const button of all('.working')) button.classList.remove('working');
});

on('click', '[data-opens]', ({ dataset }) =>
  one<HTMLDialogElement>(`[id="${dataset.opens}"]`).showModal(),
);

on('click', '[data-prints]', () => window.print());

on('click', '[data-copied]', async (button) => {
  const text = one('pre', button.parentElement ?? document);
  // Plain HTTP has no clipboard, and there the selection is left to be copied by hand.
  getSelection()?.selectAllChildren(text);
  if (!isSecureContext) return;
  await navigator.clipboard.writeText(text.textContent);
  const label = one('span', button);
  button.dataset.copy ??= label.textContent;
  label.textContent = button.dataset.copied ?? '';
  setTimeout(() => (label.textContent = button.dataset.copy ?? ''), COPIED_MS);
});

function closeMenus(except?: EventTarget | null): void {
  for (const menu of all<HTMLDetailsElement>('.menu[open]')) {
    if (!(except instanceof Node && menu.contains(except))) menu.open = false;
  }
}
document.addEventListener('click', ({ target }) => closeMenus(target));
document.addEventListener('keydown', ({ key }) => key === 'Escape' && closeMenus());
