import { optionLabel, printable } from '@quaestio/contracts/internal';
import { html } from 'hono/html';
import type { Report } from '../../report/report.js';
import { answerText, keyAsRead, keyText, shownAnswer } from '../../scoring/answer-texts.js';
import type { AnswerRecord } from '../../scoring/record.js';
import { attemptName } from '../attempt-name.js';
import type { Section } from '../section.js';
import { headline, omittedNote, proofLines, sectionsOf } from '../sections.js';
import { analysisPlots, everyOptionsPlot } from './analysis-plots.js';
import { pageHead } from './head.js';
import { calibrationPlot, riskCoveragePlot } from './plots.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

const MAX_ITEMS = 20;

const HARNESS_VERDICTS = new Map([
  [true, 'correct'],
  [false, 'incorrect'],
  [null, 'no verdict'],
]);

const FACETS: Record<string, (record: AnswerRecord) => string> = {
  outcome: ({ outcome }) => outcome.replace('_', ' '),
  status: ({ status }) => status.replace('_', ' '),
  audit: ({ faults }) => faults.at(-1)?.kind.replaceAll('_', ' ') ?? 'no finding',
  category: ({ category }) => category,
  language: ({ language }) => language,
  difficulty: ({ difficulty }) => difficulty,
  respondent: ({ respondent }) => respondent ?? '',
  harness: ({ harnessCorrect, correct }) => {
    if (harnessCorrect == null) return '';
    return harnessCorrect === correct ? 'agrees' : 'differs';
  },
};

/** One file that loads nothing, and runs no script but its own. */
export function* htmlReport(report: Report): Generator<string> {
  yield `<!doctype html>\n<html lang="en">\n${written(pageHead(headline(report), STYLE, SCRIPT))}\n<body>\n`;
  yield written(html`${overview(report)}${questionList()}`);
  yield '<script type="application/json" id="rows">[';
  for (const [index, record] of report.records.entries()) {
    const row = JSON.stringify(rowOf(record, report.run.repeats), shown).replaceAll('<', '\\u003c');
    yield `${index === 0 ? '' : ','}\n${row}`;
  }
  yield `]</script>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

/** Escaping keeps markup out, and this keeps out the marks that would reorder a page. */
const written = (markup: unknown) => printable(String(markup));
const shown = (_name: string, value: unknown) =>
  typeof value === 'string' ? printable(value) : value;

function overview(report: Report) {
  const { gate, risk_coverage, confidence_bins } = report;
  const verdict = gate.passed ? 'passed' : 'failed';
  const sections = sectionsOf(report, MAX_ITEMS);
  const plots = risk_coverage.length > 0 && [
    calibrationPlot(confidence_bins),
    riskCoveragePlot(risk_coverage),
  ];
  const tables = sections.filter(({ table }) => table).map(sectionHtml);
  const lists = sections.filter(({ table }) => !table).map(sectionHtml);
  // A class's tables are long, so what needs the teacher's eye comes before them.
  const layout = report.marks
    ? html`<div class="columns">${analysisPlots(report)}</div>
        ${lists}${everyOptionsPlot(report)}
        <div class="columns">${tables}</div>`
    : html`<div class="columns">${plots}${tables}</div>
        ${lists}`;
  return html`<h1>${headline(report)}</h1>
    ${gate.checks.length > 0 && html`<p class="${verdict}">Gates ${verdict}. ${gate.reasons.join(' ')}</p>`}
    ${layout}`;
}

function sectionHtml({ title, table, items = [], omitted }: Section) {
  const rows = table?.map(
    (cells, index) =>
      html`<tr>
        ${cells.map((cell) => (index === 0 ? html`<th>${cell}</th>` : html`<td>${cell}</td>`))}
      </tr>`,
  );
  const entries = items.map(({ text, details = [] }) => {
    const nested = details.map((line) => html`<li>${line}</li>`);
    return html`<li>
      ${text}${
        nested.length > 0 &&
        html`<ul>
          ${nested}
        </ul>`
      }
    </li>`;
  });
  const body = rows
    ? html`<table>
        ${rows}
      </table>`
    : html`<ul>
        ${entries}
      </ul>`;
  return html`<section>
    <h2>${title}</h2>
    ${body}${omitted ? html`<p>${omittedNote(omitted)}</p>` : ''}
  </section>`;
}

function questionList() {
  const selects = Object.keys(FACETS).map(
    (name) =>
      html`<select name="${name}" aria-label="${name}">
        <option>Any ${name}</option>
      </select>`,
  );
  return html`<h2>Questions</h2>
    <div id="filters">
      <input id="search" type="search" placeholder="Search" aria-label="Search" />${selects}
    </div>
    <p id="count" aria-live="polite"></p>
    <noscript>The list of questions needs JavaScript.</noscript>
    <div id="list"></div>
    <button id="more" hidden>Show more</button>`;
}

function rowOf(record: AnswerRecord, repeats: number) {
  const { grading, evidence, explanation, warnings, harness } = record.notes;
  const unlessSame = (text: string, other: string) => (text === other ? '' : text);
  const details = {
    Question: record.question,
    Options: record.options?.map((option, index) => `${optionLabel(index)}) ${option}`).join('\n'),
    Key: keyText(record),
    'Key as read': unlessSame(keyAsRead(record), keyText(record)),
    Answer: answerText(record),
    Extracted: unlessSame(shownAnswer(record), answerText(record)),
    Harness: harness && `${HARNESS_VERDICTS.get(harness.correct)} (${harness.scorer})`,
    Grading: grading?.reason,
    Audit: record.faults.map(({ message }) => message).join('\n'),
    Evidence: proofLines(evidence).join('\n'),
    Explanation: evidence ? '' : explanation,
    Confidence: record.confidence === null ? '' : `${record.confidence} (${record.method})`,
    Warnings: warnings.join('\n'),
  };
  return {
    name: attemptName(record, repeats),
    facets: Object.fromEntries(
      Object.entries(FACETS).map(([name, facetOf]) => [name, facetOf(record)]),
    ),
    details: Object.fromEntries(Object.entries(details).filter(([, text]) => text)),
  };
}
