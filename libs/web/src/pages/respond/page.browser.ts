import { all, on, one } from '../../shell/dom.browser.js';
import {
  allCards,
  type Card,
  cardOf,
  dropAllDrafts,
  fieldsOf,
  keepDraft,
  restoreDraft,
  showError,
} from './card.browser.js';
import { runClock } from './clock.browser.js';
import { runInterview } from './interview.browser.js';
import { addLine, isLatex, toggleKeyboard } from './keyboard.browser.js';
import { runQuiz } from './quiz.browser.js';
import { showReadings } from './read-as.browser.js';
import { recall, remember } from './storage.browser.js';

const has = (selector: string) => document.querySelector(selector) !== null;

/** A frame that gets no cookie loses its address when the outer page is reloaded. */
function resumeWithoutCookie(): void {
  const name = `quaestio ${location.pathname}`;
  const token = new URLSearchParams(location.search).get('t');
  const kept = recall(name);
  if (!has('[data-welcome]')) {
    if (token && !has('[data-test]')) remember(name, token);
  } else if (token !== null) remember(name, null);
  else if (kept) location.replace(`?t=${kept}`);
}

/** Tells whether the card held an answer that was never sent. */
function prepare(card: Card): boolean {
  const hadDraft = restoreDraft(card);
  showReadings(card);
  if (card.querySelector('[data-keyboard]') && isLatex(fieldsOf(card).get('answer') ?? '')) {
    void toggleKeyboard(card, { focus: false });
  }
  return hadDraft;
}

on('input', '[data-question]', (inside) => {
  keepDraft(cardOf(inside));
  showError(cardOf(inside));
});

on('click', '[data-clears]', (button) => {
  const card = cardOf(button);
  for (const option of all<HTMLInputElement>('[type=radio]', card)) option.checked = false;
  for (const type of ['input', 'change']) card.dispatchEvent(new Event(type, { bubbles: true }));
  one('[type=radio]', card).focus();
});

on('input', '[type=file]', (picker) => {
  const [file] = (picker as HTMLInputElement).files ?? [];
  if (file) one('[data-file-name]', cardOf(picker)).textContent = file.name;
});

on('click', '[data-keyboard]', (button) => toggleKeyboard(cardOf(button), { focus: true }));
on('click', '[data-adds-line]', async (button) => (await addLine(cardOf(button))).focus());

resumeWithoutCookie();
all('[data-seconds]').forEach(runClock);
if (has('[data-ended]')) dropAllDrafts();
if (has('[data-quiz]')) runQuiz(prepare);
for (const card of has('[data-interview]') ? allCards() : []) {
  prepare(card);
  runInterview(card);
}
