import { Idiomorph } from 'idiomorph';
import '../../maths/formula-writer.browser.js';
import { all, on, one } from '../../shell/dom.browser.js';
import { htmlFrom, whenIdle } from '../../shell/requests.browser.js';

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3000;

const editor = one<HTMLFormElement>('#editor');
/** Outside the form, since each reply sets the form's own attributes. */
const { dataset: state } = one('main');
/** Edits are made in turn, each on the page that the one before has left. */
let edits = Promise.resolve();

const isUnchanged = (node: Node) => node instanceof Element && node.hasAttribute('data-unchanged');

/** Adds which cards the page has, so that the server sends only the others. */
function withDrawn(fields: unknown[][]): URLSearchParams {
  const drawn = all('[data-fingerprint]').map(({ dataset }) => ['drawn', dataset.fingerprint]);
  return new URLSearchParams([...fields, ...drawn] as string[][]);
}

function redraw(html: string): void {
  void Idiomorph.morph(editor, html, {
    ignoreActiveValue: document.activeElement?.matches('input, textarea'),
    callbacks: {
      beforeNodeMorphed: (shown, sent) => !isUnchanged(sent) && !shown.isEqualNode(sent),
      beforeAttributeUpdated: (name) => name !== 'open',
    },
  });
}

/** Has the server store the inputs, and says whether it did. */
async function keep(edit: string, signal?: AbortSignal): Promise<boolean> {
  const body = withDrawn([...new FormData(editor), ['edit', edit]]);
  const html = await htmlFrom(`${editor.action}/keep`, body, signal);
  if (html !== undefined) redraw(html);
  state.draft = html === undefined ? 'not-kept' : 'kept';
  return html !== undefined;
}

/** Keeping comes first and alone, so that a slow proof never leaves work unkept. */
const refresh = whenIdle(TYPING_PAUSE_MS, async (signal) => {
  await edits;
  if (state.draft && !(await keep('', signal))) return void setTimeout(refresh, RETRY_MS);
  if (!editor.querySelector('[data-proving]')) return;
  const html = await htmlFrom(`${editor.action}/prove`, withDrawn([]), signal);
  if (html !== undefined) redraw(html);
});

editor.addEventListener('input', () => {
  state.draft = 'keeping';
  refresh();
});

editor.addEventListener('submit', (event) => {
  const button = event.submitter as HTMLButtonElement | null;
  if (button?.name === 'save') return void delete state.draft;
  event.preventDefault();
  const edit = button?.value ?? '';
  state.draft = 'keeping';
  refresh();
  edits = edits.then(async () => {
    if (await keep(edit)) document.getElementById(editor.dataset.focus ?? '')?.focus();
  });
});

on('keydown', '.option [data-prose]', (input, event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const next = input.parentElement?.nextElementSibling;
  next?.querySelector<HTMLElement>('[data-prose]')?.focus();
  next?.querySelector<HTMLElement>('.add-option')?.click();
});

window.addEventListener('beforeunload', (event) => {
  if (state.draft && state.draft !== 'kept') event.preventDefault();
});

// A page that says why the form was not saved stays as it is until something is changed.
if (!document.querySelector('.notice.bad')) refresh();
