import type { Evidence } from '@quaestio/contracts';
import { isNotationWord, itemAt } from '@quaestio/math';
import { type LabelledOption, splitInlineOptions } from './inline-options.js';
import type { Match, ProofOutcome, Proved } from './outcome.js';

interface Part extends Proved {
  label: string;
}

/** The letters may then label the rows of one system. */
const NAMES_A_SYSTEM = /s[iy]stem|simult/i;

const isOneRelation = (text: string) => text.match(/[<>]=?|[=≤≥]|\\[lg]eq?\b/g)?.length === 1;

/** Proves "Simplify: a) 2/4 b) 3/9" as one question for each item. Every one must be proved. */
export function proveSubItems(
  stem: string,
  items: readonly LabelledOption[],
  prove: (question: string) => ProofOutcome,
): ProofOutcome | undefined {
  // In "2 × a) 3 + 1" the sign may take all of the item, or only its start.
  const [lastSign = ''] = /(?:\p{L}+|\S)$/u.exec(stem.trim()) ?? [];
  if (/^[-+*/^×÷·√(]$/.test(lastSign) || isNotationWord(lastSign)) return undefined;
  if (NAMES_A_SYSTEM.test(stem) && items.some(({ text }) => isOneRelation(text))) return undefined;
  // A formula that ends the stem must not run on into the item's own.
  const opening = stem.trim().replace(/(?<=[\d)$]|[-+*/^\d] ?\p{L})$/u, ':');
  const proveItem = (text: string) => prove(`${opening} ${text}`);
  const texts = items.map(({ text }) => text.replace(/(?:[,;]|\sand)$/, ''));
  const outcomes = items.map(({ label = '' }, index) => ({
    label: label.toLowerCase(),
    ...proveItem(itemAt(texts, index)),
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
  const ending = endingThatMayBeShared(texts, parts, proveItem);
  if (ending) {
    return { kind: 'abstained', reason: `"${ending}" may be said of every part, or of the last.` };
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

/** Where the last item may end: before a word, or at a mark that more text follows. */
const ITEM_END = /(?<=[^\s,.;])(?:[,.;]?\s+(?=\(?\p{L}{2})|[,.;]\s+)/gu;

/** In "a) 1/3 b) 2/3 to two places", the last words may change the earlier answers too. */
function endingThatMayBeShared(
  texts: readonly string[],
  parts: readonly Part[],
  proveItem: (text: string) => ProofOutcome,
): string | undefined {
  const last = itemAt(texts, -1);
  for (const { index } of last.matchAll(ITEM_END)) {
    const ending = last.slice(index);
    const [firstWord = ''] = /\p{L}+/u.exec(ending) ?? [];
    const isSetOff = /^[,.;]/.test(ending) && proveItem(last.slice(0, index)).kind === 'proved';
    const mayChange = (text: string, position: number) => {
      if (firstWord.length > 1 && text.includes(firstWord)) return false;
      const outcome = proveItem(text.replace(/\.$/, '') + ending);
      return outcome.kind === 'proved'
        ? outcome.answer !== itemAt(parts, position).answer
        : isSetOff && firstWord !== '';
    };
    if (texts.slice(0, -1).some(mayChange)) return ending.replace(/^[,.;\s]+/, '');
  }
  return undefined;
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
