import type { Evidence } from '@quaestio/contracts';
import { itemAt } from '@quaestio/math';
import { type LabelledOption, splitInlineOptions } from './inline-options.js';
import type { Match, ProofOutcome, Proved } from './outcome.js';

interface Part extends Proved {
  label: string;
}

/** Proves "Simplify: a) 2/4 b) 3/9" as one question for each item. Every one must be proved. */
export function proveSubItems(
  stem: string,
  items: readonly LabelledOption[],
  prove: (question: string) => ProofOutcome,
): ProofOutcome | undefined {
  // A formula that ends the stem must not run on into the item's own.
  const opening = stem.trim().replace(/(?<=[\d)$]|[-+*/^\d] ?\p{L})$/u, ':');
  const outcomes = items.map(({ label = '', text }) => ({
    label: label.toLowerCase(),
    ...prove(`${opening} ${text.replace(/(?:[,;]|\sand)$/, '')}`),
  }));
  const parts = outcomes.filter((outcome) => outcome.kind === 'proved');
  const [first] = parts;
  // With none proved, nothing shows that they are parts rather than options.
  if (!first) return undefined;
  if (parts.length < items.length) {
    const reports = outcomes.map((outcome) =>
      outcome.kind === 'abstained'
        ? `Part ${outcome.label}: ${outcome.reason}`
        : `Part ${outcome.label} gives ${outcome.answer}.`,
    );
    return { kind: 'abstained', reason: reports.join(' ') };
  }
  const left = parts.find((part) => part.left)?.left;
  return {
    kind: 'proved',
    method: parts.find(({ method }) => method === 'symbolic_math')?.method ?? first.method,
    language: first.language,
    answer: parts.map(({ label, answer }) => `${label}) ${answer}`).join('; '),
    option_index: null,
    ...(left && { left }),
    explanation: parts.map(({ label, explanation }) => `${label})\n${explanation}`).join('\n\n'),
    evidence: evidenceOf(parts),
    match: (proposal) => matchEach(proposal, parts),
  };
}

function evidenceOf(parts: readonly Part[]): Evidence {
  const labelled = (key: 'reading' | 'steps') =>
    parts.flatMap(({ label, evidence }) => evidence[key].map((line) => `${label}) ${line}`));
  return {
    reading: labelled('reading'),
    steps: labelled('steps'),
    checks: [...new Set(parts.flatMap(({ evidence }) => evidence.checks))],
    parts: parts.map(({ label, answer }) => ({ label, answer })),
    derivation: parts.flatMap(({ evidence }) => evidence.derivation ?? []),
  };
}

/** A proposal answers every part, under the question's own labels. */
function matchEach(proposal: string, parts: readonly Part[]): Match {
  const { stem, options } = splitInlineOptions(proposal);
  if (stem.trim() !== '' || options.length !== parts.length) return 'unread';
  const matches = parts.map((part, index) =>
    part.match(itemAt(options, index).text.replace(/[,;]$/, '')),
  );
  return (['mismatch', 'unread'] as const).find((kind) => matches.includes(kind)) ?? 'match';
}
