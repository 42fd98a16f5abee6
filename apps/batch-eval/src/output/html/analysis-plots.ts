import { itemsPlot, optionsPlot, type Plot, spreadPlot } from '@quaestio/marking/report';
import { html, raw } from 'hono/html';
import { isClassReport, type Report } from '../../report/report.js';

/** Past this many questions, only the flagged ones have their options plotted. */
const PLOTTED_QUESTIONS = 200;

/** The plots of the whole test, and then of each question whose key is in doubt. */
export function analysisPlots(report: Report) {
  if (!isClassReport(report)) return [];
  const { item_analysis: analysis, marking } = report;
  const language = marking.analysis_language;
  const suspects = analysis.items.filter(({ likely_key }) => likely_key !== null);
  return [
    spreadPlot(analysis, language),
    ...(analysis.too_small ? [] : [itemsPlot(analysis, language)]),
    ...suspects.slice(0, PLOTTED_QUESTIONS).map((item) => optionsPlot(item, language)),
  ].map(figure);
}

export function everyOptionsPlot(report: Report) {
  if (!isClassReport(report) || report.item_analysis.too_small) return '';
  const { item_analysis: analysis, marking } = report;
  const isShown = (flags: string[]) =>
    analysis.items.length <= PLOTTED_QUESTIONS || flags.length > 0;
  const plots = analysis.items
    .filter(({ options, flags }) => options.length > 0 && isShown(flags))
    .slice(0, PLOTTED_QUESTIONS)
    .map((item) => figure(optionsPlot(item, marking.analysis_language)));
  if (plots.length === 0) return '';
  return html`<details class="plots">
    <summary>How strong and weak pupils chose, question by question</summary>
    <div class="columns small">${plots}</div>
  </details>`;
}

function figure({ title, svg }: Plot) {
  return html`<figure>
    <h2>${title}</h2>
    ${raw(svg)}
  </figure>`;
}
