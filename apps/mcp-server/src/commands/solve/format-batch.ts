import type { Batch, Question } from '@quaestio/contracts';
import { printable } from '@quaestio/contracts/internal';
import { formatAnswer } from './format-answer.js';

const EXCERPT_CHARS = 100;

/** An exam's answers for a person to read. A warning that most of them share is said once. */
export function formatBatch(questions: readonly Question[], batch: Batch): string {
  const counts = new Map<string, number>();
  for (const warning of batch.answers.flatMap(({ warnings }) => warnings))
    counts.set(warning, (counts.get(warning) ?? 0) + 1);
  const shared = [...counts].filter(([, count]) => count > Math.max(2, batch.total / 2));

  const answers = batch.answers.map((answer, index) => {
    const words = questions[index]?.question.replace(/\s+/g, ' ') ?? '';
    const excerpt = words.length > EXCERPT_CHARS ? `${words.slice(0, EXCERPT_CHARS)}…` : words;
    const warnings = answer.warnings.filter((warning) => !shared.some(([one]) => one === warning));
    const body = formatAnswer({ ...answer, warnings })
      .replaceAll('\n\n', '\n')
      .replace(/^/gm, '  ');
    return `Question ${answer.question_id ?? index + 1}: ${excerpt}\n${body}`;
  });
  const { total, verified, needs_review, failed, evaluated, correct } = batch;
  const summary = [
    `${total} questions: ${verified} verified, ${total - verified - needs_review - failed} answered, ${needs_review} for review, ${failed} failed.`,
    ...(evaluated > 0 ? [`Against the key: ${correct} of ${evaluated} correct.`] : []),
    ...shared.map(([warning, count]) => `For ${count} of them: ${warning}`),
  ];
  return printable([...answers, summary.join('\n')].join('\n\n'));
}
