import { raw } from 'hono/html';
import { currentVisit } from '../shell/visit.js';
import { latexToHtml, notationToLatex, proseToHtml } from './typeset.js';

/** Somebody's text, with its line breaks kept and its `$…$` typeset. */
export function Prose({ text }: { text: string }) {
  return <span class="prose">{raw(proseToHtml(text))}</span>;
}

export function Latex({ latex }: { latex: string }) {
  return <span class="formula">{raw(latexToHtml(latex))}</span>;
}

/** An answer: typeset whole if it is notation with one reading, and otherwise shown as prose. */
export function Notation({ text }: { text: string }) {
  const latex = notationToLatex(text, currentVisit().var.language);
  return latex === undefined ? <Prose text={text} /> : <Latex latex={latex} />;
}
