import type { Problem } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { MathError, type Reading, withBudget } from '@quaestio/verifier/internal';
import {
  type LabelledOption,
  splitInlineOptions,
  withoutLabels,
} from '../reading/inline-options.js';
import { matchProposal } from './match-proposal.js';
import type { Abstention, ProofOutcome } from './outcome.js';
import { type Attempt, attemptEveryReading, type Solved } from './readings.js';

/** Tries to prove a question's answer with no model. It never throws on any text. */
export function prove(problem: Problem): ProofOutcome {
  if (problem.context?.trim())
    return abstain('the context may bear on the question, and was not read');
  if (problem.attachments?.length)
    return abstain('an attachment may bear on the question, and was not read');

  const listed = problem.options?.length ? withoutLabels(problem.options) : undefined;
  const inline = splitInlineOptions(problem.question);
  if (listed && inline.options.length > 0) return abstain('the question has two lists of options');
  const options = listed ?? inline.options;
  try {
    const attempts = withBudget(() =>
      attemptEveryReading(
        inline.stem,
        options.map(({ text }) => text),
      ),
    );
    const solved = agreedReadings(attempts);
    return Array.isArray(solved) ? conclude(solved, options, problem) : solved;
  } catch (error) {
    if (error instanceof MathError) return abstain(error.message);
    // A long enough chain of definitions can outgrow the stack before the work budget.
    if (error instanceof RangeError) return abstain('the question is too large to work through');
    throw error;
  }
}

function abstain(reason: string): Abstention {
  return { kind: 'abstained', reason: `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.` };
}

/** Rule 2: every reading that makes sense must be solved, and all to the same answer. */
function agreedReadings(attempts: Reading<Attempt>[]): [Solved, ...Solved[]] | Abstention {
  const sensible = attempts.filter(({ result }) => result.kind !== 'senseless');
  const [first] = sensible.length > 0 ? sensible : attempts;
  if (!first) return abstain('there is nothing to read');
  const outcomeOf = ({ result }: Reading<Attempt>) =>
    result.kind === 'solved' ? neutralAnswer(result) : undefined;
  const dissenter = sensible.find((reading) => outcomeOf(reading) !== outcomeOf(first));
  if (dissenter) {
    const ambiguity = [...dissenter.choices].find(
      ([doubt, choice]) => first.choices.get(doubt) !== choice,
    )?.[0];
    return abstain(
      `the question has more than one reading: ${ambiguity ?? 'they give different answers'}`,
    );
  }
  if (first.result.kind !== 'solved') return abstain(first.result.reason);
  return [
    first.result,
    ...sensible.slice(1).flatMap(({ result }) => (result.kind === 'solved' ? result : [])),
  ];
}

/** The answer and the verdict on the options, with the words of its language taken out. */
function neutralAnswer({ solution, verdict, working }: Solved): string {
  const words = (['noSolution', 'allReals', 'true', 'false', 'or'] as const).map(
    (key) => [key, working.say(key)] as const,
  );
  const text = words.reduce(
    (answer, [key, word]) => answer.replaceAll(key === 'or' ? ` ${word} ` : word, `<${key}>`),
    solution.text('.'),
  );
  return `${text} ${JSON.stringify(verdict)}`;
}

function conclude(
  readings: [Solved, ...Solved[]],
  options: LabelledOption[],
  problem: Problem,
): ProofOutcome {
  const [{ solution, working, verdict, dialect, isSymbolic }] = readings;
  if (readings.length > 1) working.check('checkedReadings', String(readings.length));
  const labelOf = (index: number) => options[index]?.label ?? optionLabel(index);
  const shown = solution.text(working.mark);
  const common = {
    method: isSymbolic ? 'symbolic_math' : 'deterministic_math',
    language: dialect.language,
  } as const;

  if (verdict && verdict.kind !== 'one') {
    const matching = verdict.kind === 'several' ? verdict.indexes : [];
    const value = solution.judgesOptionsOnly
      ? matching.map((index) => options[index]?.text).join('; ')
      : solution.text('.');
    const computed = solution.judgesOptionsOnly ? '' : `The computed answer is ${value}. `;
    return {
      ...common,
      kind: 'faulty',
      fault: verdict.kind === 'none' ? 'no_option_matches' : 'several_options_match',
      answer: value || working.say('noSolution'),
      warning:
        computed +
        (verdict.kind === 'none'
          ? 'No option matches exactly: check the question.'
          : `Options ${matching.map(labelOf).join(' and ')} are all right: check the question.`),
      explanation: working.explanation(
        solution.judgesOptionsOnly ? value || working.say('noSolution') : shown,
      ),
      evidence: working.evidence(),
    };
  }

  const index = verdict?.index;
  if (index !== undefined) working.check('checkedOptions');
  const isListed = index !== undefined && Boolean(problem.options?.length);
  return {
    ...common,
    kind: 'proved',
    // Options typed into the question are answered by their label.
    answer: index === undefined ? solution.text('.') : (problem.options?.[index] ?? labelOf(index)),
    option_index: isListed ? index : null,
    explanation: working.explanation(
      index === undefined ? shown : `${labelOf(index)}) ${options[index]?.text}`,
    ),
    evidence: working.evidence(),
    match: (proposal) => matchProposal(proposal, readings, options, index),
  };
}
