import type { MathfieldElement } from 'mathlive';
import { latexIn, newMathField, showKeys } from '../../maths/mathlive.browser.js';
import { all, one } from '../../shell/dom.browser.js';
import type { Card } from './card.browser.js';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** MathLive writes a decimal comma as `{,}`. */
export const isLatex = (text: string) => /\\[a-z;,%${]|[\^_]\{|\{,\}/i.test(text);

/** Hiding the keys moves the page, which must not happen under the tap that left the field. */
const TAP_MS = 400;

/** Swaps a card's text field for a MathLive field a line, or back. The text field holds the answer either way. */
export async function toggleKeyboard(card: Card, { focus }: { focus: boolean }): Promise<void> {
  const button = one('[data-keyboard]', card);
  const text = one<TextField>('[name=answer]', card);
  const lines = one('[data-math-lines]', card);
  if (button.matches('.working')) return;
  const opens = !text.hidden;
  lines.replaceChildren();
  if (opens) {
    button.classList.add('working');
    try {
      for (const line of text.value.split('\n')) await addLine(card, line);
    } finally {
      button.classList.remove('working');
    }
  }
  button.ariaPressed = String(opens);
  text.hidden = opens;
  lines.hidden = !opens;
  one('[data-adds-line]', card).hidden = !opens || text instanceof HTMLInputElement;
  if (focus) (all('math-field', lines).at(-1) ?? text).focus();
}

export async function addLine(card: Card, written = '', after?: Element): Promise<HTMLElement> {
  const lines = one('[data-math-lines]', card);
  const field = await newMathField();
  // In a frame, MathLive would otherwise ask the outer page to show its keyboard.
  field.mathVirtualKeyboardPolicy = window === top ? 'manual' : 'sandboxed';
  lines.insertBefore(field, after?.nextSibling ?? null);
  field.menuItems = [];
  field.setValue(written, {
    format: isLatex(written) ? 'latex' : 'ascii-math',
    silenceNotifications: true,
  });
  // A line that is not touched stays as it was typed.
  field.dataset.written = written;
  field.ariaLabel = `${lines.dataset.mathLines} ${lines.children.length}`;
  watch(card, field);
  return field;
}

function watch(card: Card, field: MathfieldElement): void {
  const text = one<TextField>('[name=answer]', card);
  field.addEventListener('focusin', showKeys);
  field.addEventListener('focusout', () => setTimeout(hideUnlessInUse, TAP_MS));
  field.addEventListener('input', (event) => {
    field.dataset.written = latexIn(field);
    text.value = all('math-field', card)
      .map(({ dataset }) => dataset.written)
      .join('\n');
    const isEnter = [(event as InputEvent).inputType, (event as InputEvent).data].includes(
      'insertLineBreak',
    );
    if (isEnter && text instanceof HTMLTextAreaElement) {
      void addLine(card, '', field).then((next) => next.focus());
    }
  });
}

function hideUnlessInUse(): void {
  if (!document.activeElement?.matches('math-field')) window.mathVirtualKeyboard.hide();
}
