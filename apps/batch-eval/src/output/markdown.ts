import type { Report } from '../report/report.js';
import type { Section } from './section.js';
import { headline, omittedNote, sectionsOf } from './sections.js';

/** Few enough to stay far under the 1 MiB that GitHub allows a job summary. */
const MAX_ITEMS = 50;

export function markdownSummary(report: Report): Generator<string> {
  return markdownOf(headline(report), (maxItems) => sectionsOf(report, maxItems));
}

export function* markdownOf(
  heading: string,
  sections: (maxItems: number) => Section[],
): Generator<string> {
  yield `## ${escaped(heading)}\n`;
  for (const { title, table, items = [], omitted } of sections(MAX_ITEMS)) {
    yield `\n### ${escaped(title)}\n\n`;
    const [header, ...rows] = table ?? [];
    if (header)
      yield tableRow(header) + `|${' --- |'.repeat(header.length)}\n` + rows.map(tableRow).join('');
    for (const { text, details = [] } of items) {
      yield `- ${escaped(text)}\n${details.map((line) => `  - ${escaped(line)}\n`).join('')}`;
    }
    if (omitted) yield `\n${omittedNote(omitted)}\n`;
  }
}

function tableRow(cells: string[]): string {
  return `| ${cells.map(escaped).join(' | ')} |\n`;
}

/** Keeps a user's text from becoming markup, mathematics, a link, a mention or a nested list. */
function escaped(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$#@]|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
