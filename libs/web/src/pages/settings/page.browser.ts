import { all, one } from '../../shell/dom.browser.js';

const MINUTE_MS = 60_000;

/** As an input of date and time writes it, in this browser's zone. */
function localText(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 'YYYY-MM-DDThh:mm'.length);
}

for (const shown of all<HTMLInputElement>('[data-for]')) {
  const sent = one<HTMLInputElement>(`[name=${shown.dataset.for}]`);
  if (sent.value) shown.value = localText(new Date(sent.value));
  shown.addEventListener('input', () => {
    sent.value = shown.value && new Date(shown.value).toISOString();
  });
}
