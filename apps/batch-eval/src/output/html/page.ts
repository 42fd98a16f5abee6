import { createHash } from 'node:crypto';
import { escapeMarkup, optionLabel } from '@quaestio/contracts/internal';
import type { Report } from '../../report/report.js';
import { type AnswerRecord, answerText, keyText } from '../../scoring/record.js';
import { headline, omittedNote, proofLines, type Section, sectionsOf } from '../sections.js';
import { calibrationPlot, riskCoveragePlot } from './plots.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

const MAX_ITEMS = 20;

const FACETS: Record<string, (record: AnswerRecord) => string> = {
  outcome: ({ outcome }) => outcome.replace('_', ' '),
  status: ({ status }) => status.replace('_', ' '),
  audit: ({ faults }) => faults.at(-1)?.kind.replaceAll('_', ' ') ?? 'no finding',
  category: ({ category }) => category,
  language: ({ language }) => language,
  difficulty: ({ difficulty }) => difficulty,
  respondent: ({ respondent }) => respondent ?? '',
};

/** One file that loads nothing, and runs no script but its own. */
export function* htmlReport(report: Report): Generator<string> {
  yield head(report) + overview(report) + questionList();
  yield '<script type="application/json" id="rows">[';
  for (const [index, record] of report.records.entries()) {
    const row = JSON.stringify(rowOf(record, report.run.repeats)).replaceAll('<', '\\u003c');
    yield `${index === 0 ? '' : ','}\n${row}`;
  }
  yield `]</script>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

function head(report: Report): string {
  const digest = (source: string) =>
    `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${digest(STYLE)}; script-src ${digest(SCRIPT)}">
<title>${escapeMarkup(headline(report))}</title>
<style>${STYLE}</style>
</head>
<body>
`;
}

function overview(report: Report): string {
  const { gate, risk_coverage, confidence_bins } = report;
  const verdict = gate.passed ? 'passed' : 'failed';
  const sections = sectionsOf(report, MAX_ITEMS);
  const tables = sections.filter(({ table }) => table).map(sectionHtml);
  const plots =
    risk_coverage.length > 0
      ? calibrationPlot(confidence_bins) + riskCoveragePlot(risk_coverage)
      : '';
  return [
    tag('h1', headline(report)),
    gate.checks.length > 0
      ? `<p class="${verdict}">Gates ${verdict}. ${escapeMarkup(gate.reasons.join(' '))}</p>`
      : '',
    `<div class="columns">${plots}${tables.join('')}</div>`,
    ...sections.filter(({ table }) => !table).map(sectionHtml),
  ].join('\n');
}

function sectionHtml({ title, table, items = [], omitted }: Section): string {
  const rows = table?.map(
    (cells, index) =>
      `<tr>${cells.map((cell) => tag(index === 0 ? 'th' : 'td', cell)).join('')}</tr>`,
  );
  const entries = items.map(({ text, details = [] }) => {
    const nested = details.map((line) => tag('li', line)).join('');
    return `<li>${escapeMarkup(text)}${nested && `<ul>${nested}</ul>`}</li>`;
  });
  const body = rows ? `<table>${rows.join('')}</table>` : `<ul>${entries.join('')}</ul>`;
  return `<section>${tag('h2', title)}${body}${omitted ? tag('p', omittedNote(omitted)) : ''}</section>`;
}

function questionList(): string {
  const selects = Object.keys(FACETS).map(
    (name) => `<select name="${name}" aria-label="${name}"><option>Any ${name}</option></select>`,
  );
  return `
<h2>Questions</h2>
<div id="filters"><input id="search" type="search" placeholder="Search" aria-label="Search">${selects.join('')}</div>
<p id="count" aria-live="polite"></p>
<noscript>The list of questions needs JavaScript.</noscript>
<div id="list"></div>
<button id="more" hidden>Show more</button>
`;
}

function rowOf(record: AnswerRecord, repeats: number) {
  const { grading, evidence, explanation, warnings } = record.notes.unpack();
  const details = {
    Question: record.question,
    Options: record.options?.map((option, index) => `${optionLabel(index)}) ${option}`).join('\n'),
    Key: keyText(record),
    Answer: answerText(record),
    Grading: grading?.reason,
    Audit: record.faults.map(({ message }) => message).join('\n'),
    Evidence: proofLines(evidence).join('\n'),
    Explanation: evidence ? '' : explanation,
    Confidence: record.confidence === null ? '' : `${record.confidence} (${record.method})`,
    Warnings: warnings.join('\n'),
  };
  return {
    name: [record.respondent, record.id, repeats > 1 && `repeat ${record.repeat}`]
      .filter(Boolean)
      .join(', '),
    facets: Object.fromEntries(
      Object.entries(FACETS).map(([name, facetOf]) => [name, facetOf(record)]),
    ),
    details: Object.fromEntries(Object.entries(details).filter(([, text]) => text)),
  };
}

function tag(name: string, text: string): string {
  return `<${name}>${escapeMarkup(text)}</${name}>`;
}
