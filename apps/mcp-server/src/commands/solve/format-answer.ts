import type { Answer, SearchHit, Status } from '@quaestio/contracts';
import { optionLabel, printable } from '@quaestio/contracts/internal';

const MEANINGS: Record<Status, string> = {
  verified: 'proved, and checked by a second route',
  answered: 'not proved',
  needs_review: 'no reliable answer',
  error: 'something failed',
};

/** An answer for a person to read, with its working. */
export function formatAnswer(answer: Answer): string {
  const { status, evidence, option_index, explanation, confidence } = answer;
  const label = option_index === null ? '' : `${optionLabel(option_index)}) `;
  const doubt = status === 'answered' ? `, confidence ${confidence}` : '';
  const isNews = (line: string) => !explanation?.includes(line);
  const text = [
    `Answer: ${label}${answer.answer ?? 'none'}\nStatus: ${status} (${MEANINGS[status]}${doubt})`,
    answer.correct !== null && `Against the key: ${answer.grading?.verdict}`,
    explanation,
    // A proof's explanation is its reading and its steps.
    section('Read as', evidence?.reading.filter(isNews)),
    section('Steps', evidence?.steps.filter(isNews)),
    section('Checks', evidence?.checks),
    section('Study materials', answer.passages?.map(formatPassage)),
    section('Sources', answer.sources),
    section('Warnings', answer.warnings),
  ]
    .filter(Boolean)
    .join('\n\n');
  return printable(text);
}

function formatPassage({ citation, source, snippet }: SearchHit): string {
  return `[${citation ?? source}] ${snippet.replace(/\s+/g, ' ')}`;
}

function section(title: string, lines: readonly string[] = []): string {
  return lines.length === 0 ? '' : [`${title}:`, ...lines.map((line) => `  ${line}`)].join('\n');
}
