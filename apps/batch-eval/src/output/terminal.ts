import type { Report } from '../report/report.js';
import type { Section } from './section.js';
import { headline, omittedNote, sectionsOf } from './sections.js';

const MAX_ITEMS = 20;

export function terminalSummary(report: Report): Generator<string> {
  return terminalOf(headline(report), (maxItems) => sectionsOf(report, maxItems));
}

export function* terminalOf(
  heading: string,
  sections: (maxItems: number) => Section[],
): Generator<string> {
  yield `${heading}\n`;
  for (const section of sections(MAX_ITEMS)) {
    yield `\n${section.title}\n${linesOf(section)
      .map((line) => `  ${line}\n`)
      .join('')}`;
  }
}

function linesOf({ table = [], items = [], omitted }: Section): string[] {
  const widths = (table[0] ?? []).map((_, column) =>
    Math.max(...table.map((row) => row[column]?.length ?? 0)),
  );
  return [
    ...table.map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('   ')
        .trimEnd(),
    ),
    ...items.flatMap(({ text, details = [] }) => [
      `- ${text}`,
      ...details.map((line) => `    ${line}`),
    ]),
    ...(omitted ? [omittedNote(omitted)] : []),
  ];
}
