import { on, one } from './dom.browser.js';
import { htmlFrom } from './requests.browser.js';

const ASKING_PAUSE_MS = 1000;

/** Ends with the page, which the reply to the upload replaces. */
async function showProgress(form: HTMLFormElement, fileName: string): Promise<void> {
  while (form.matches('[aria-busy]')) {
    await new Promise((resolve) => setTimeout(resolve, ASKING_PAUSE_MS));
    const progress = await htmlFrom('/reading', fileName);
    if (progress === undefined) return;
    if (progress) one('.busy', form).textContent = progress;
  }
}

on('change', '[data-sends]', (input) => {
  const { form, files } = input as HTMLInputElement;
  const name = files?.[0]?.name;
  if (!form || name === undefined) return;
  form.requestSubmit();
  void showProgress(form, name);
});
