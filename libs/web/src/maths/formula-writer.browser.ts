import { on, one } from '../shell/dom.browser.js';
import { latexIn, newMathField, showKeys } from './mathlive.browser.js';

type TextInput = HTMLInputElement | HTMLTextAreaElement;

const dialog = one<HTMLDialogElement>('.formula-writer');
let lastUsed: TextInput | undefined;

on('focusin', '[data-prose]', (input) => (lastUsed = input as TextInput));

on('click', '[data-writes-formula]', async (button) => {
  const card = button.closest('.card') ?? document;
  const input =
    lastUsed && card.contains(lastUsed) ? lastUsed : one<TextInput>('[data-prose]', card);
  button.classList.add('working');
  const field = await newMathField().finally(() => button.classList.remove('working'));
  field.mathVirtualKeyboardPolicy = 'manual';
  field.ariaLabel = dialog.ariaLabel;
  field.addEventListener('input', (event) => {
    if ((event as InputEvent).inputType === 'insertLineBreak') dialog.close('insert');
  });
  one('[data-field]', dialog).replaceChildren(field);

  dialog.returnValue = '';
  dialog.onclose = () => {
    window.mathVirtualKeyboard.hide();
    input.focus();
    if (dialog.returnValue === 'insert') insert(input, latexIn(field));
  };
  // A modal dialog would make MathLive's keyboard inert.
  dialog.show();
  field.focus();
  showKeys();
});

dialog.addEventListener('keydown', ({ key }) => key === 'Escape' && dialog.close(), true);

function insert(input: TextInput, latex: string): void {
  if (latex === '') return;
  input.setRangeText(`$${latex}$`, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true }));
}
