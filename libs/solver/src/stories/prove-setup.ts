import type { Evidence, ReviewReason } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { type ProofOutcome, prove } from '@quaestio/prover';
import { bareOptions } from './bare-options.js';
import { compareNumbers, type StrayNumbers } from './compare-numbers.js';
import { withLongNames, withShortNames } from './short-names.js';
import type { Story } from './story.js';

export type SetupOutcome = ProvedSetup | { kind: 'unproved'; cause: string };

export interface ProvedSetup {
  kind: 'proved';
  setup: string;
  value: string;
  explanation: string;
  evidence: Evidence;
  /** Undefined when the numbers could not be compared. */
  strays: StrayNumbers | undefined;
  /** Undefined for an open question. */
  choice: Choice | undefined;
}

export type Choice =
  | {
      ok: true;
      /** Null for an option typed into the question. */ index: number | null;
      text: string;
      check: string;
    }
  | { ok: false; reason: ReviewReason; fault: string };

/** Alone, `10 / 3` is a finished fraction, with nothing to work out. */
const BARE_QUOTIENT = /^\d+ *\/ *\d+$/;

/** Proves somebody's translation of a story into mathematics, and holds it against the story. */
export function proveSetup(setup: string, story: Story): SetupOutcome {
  const { text: shortened, letters } = withShortNames(setup);
  const text = BARE_QUOTIENT.test(shortened) ? `x = ${shortened}; find x` : shortened;
  const legend = [...letters].map(([name, letter]) => `${letter} stands for ${name}.`);
  const proof = prove({ question: text });
  if (proof.kind !== 'proved') {
    const cause = proof.kind === 'abstained' ? proof.reason : proof.warning;
    return { kind: 'unproved', cause: [cause, ...legend.map((line) => `(${line})`)].join(' ') };
  }
  return {
    kind: 'proved',
    setup,
    value: withLongNames(proof.answer, letters),
    explanation: [...legend, proof.explanation].join('\n'),
    evidence: { ...proof.evidence, reading: [...legend, ...proof.evidence.reading] },
    strays: compareNumbers(story, text, proof.language),
    choice: story.options.length > 0 ? choose(text, proof.answer, story) : undefined,
  };
}

/** The one option that holds the value exactly. Two readings of the options may not pick two. */
function choose(question: string, value: string, story: Story): Choice {
  // Beside a result such as 3x, the x of an option is no unit.
  const bare = /(?<!\p{L})[a-z](?!\p{L})/u.test(value) ? undefined : bareOptions(story);
  const outcomes = (bare ?? [story.options]).map((options) => ({
    options,
    proof: prove({ question, options }),
  }));
  const fault = outcomes.map(({ proof }) => faultIn(proof)).find((each) => each !== undefined);
  if (fault) return fault;

  const matches = outcomes.flatMap(({ options, proof }) =>
    proof.kind === 'proved' && proof.option_index !== null
      ? { options, index: proof.option_index }
      : [],
  );
  // "None of these" is right under one reading only if no other reading finds the value.
  const found = matches.filter(({ options, index }) => /\d/.test(options[index] ?? ''));
  const [match, ...others] = found.length > 0 ? found : matches;
  if (!match)
    return { ok: false, reason: 'no_option_matches', fault: 'No option is exactly that.' };
  if (others.some(({ index }) => index !== match.index)) return SEVERAL;
  const { options, index } = match;
  const reading =
    options.join('\n') === story.options.join('\n') ? '' : `, read as ${options.join('; ')}`;
  const label = story.labels?.[index];
  const check = `Of the options${reading}, only ${label ?? optionLabel(index)} matches exactly.`;
  if (label !== undefined) return { ok: true, index: null, text: label, check };
  return { ok: true, index, text: story.options[index] ?? '', check };
}

const SEVERAL: Choice = {
  ok: false,
  reason: 'several_options_match',
  fault: 'More than one option can be that.',
};

function faultIn(proof: ProofOutcome): Choice | undefined {
  if (proof.kind === 'abstained') {
    const fault = `It could not be compared with the options. ${proof.reason}`;
    return { ok: false, reason: 'no_option_matches', fault };
  }
  return proof.kind === 'faulty' && proof.fault === 'several_options_match' ? SEVERAL : undefined;
}
