import '../../maths/formula-writer.browser.js';
import { all, on, one } from '../../shell/dom.browser.js';
import { htmlFrom, whenIdle } from '../../shell/requests.browser.js';

const TYPING_PAUSE_MS = 250;
const HAS_LATEX = /[$\\^]/;

const question = one<HTMLTextAreaElement>('textarea');

const preview = whenIdle(TYPING_PAUSE_MS, async (signal) => {
  const { value } = question;
  const html = HAS_LATEX.test(value) ? await htmlFrom('/solve/preview', value, signal) : '';
  one('.preview').innerHTML = html ?? '';
});
question.addEventListener('input', preview);
preview();

on('paste', 'textarea', (_, { clipboardData }) => {
  // A word processor copies a picture of the text along with the text.
  if (!clipboardData?.files.length || clipboardData.types.includes('text/plain')) return;
  const input = one<HTMLInputElement>('[type=file]');
  input.files = clipboardData.files;
  input.form?.requestSubmit();
});

function unfoldOneAtATime(section: HTMLElement): void {
  const folded = all(':scope > ol > li', section).slice(1);
  const controls = one('[data-controls]', section);

  function unfold(count: number): void {
    const shown = folded.splice(0, count);
    for (const step of shown) step.hidden = false;
    controls.hidden = folded.length === 0;
    if (controls.hidden) shown[0]?.focus();
  }

  for (const step of folded) step.hidden = true;
  controls.hidden = folded.length === 0;
  one('ol', section).setAttribute('aria-live', 'polite');
  one('[data-next]', section).addEventListener('click', () => unfold(1));
  one('[data-all]', section).addEventListener('click', () => unfold(Infinity));
}

all('[data-steps]').forEach(unfoldOneAtATime);
document.querySelector('.answer')?.scrollIntoView({ block: 'nearest' });
