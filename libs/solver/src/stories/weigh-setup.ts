import { type Evidence, LIMITS } from '@quaestio/contracts';
import { compareWithAnswer } from '../working/compare-with-answer.js';
import { numberWarnings, setupEvidence } from './describe-setup.js';
import { type ProvedSetup, proveSetup } from './prove-setup.js';
import type { Story } from './story.js';

interface Reply {
  answer: string;
  /** In the original order. */
  option_index: number | null;
  explanation: string | null;
  setup: string | null;
}

/** What came of a model's set-up. It has evidence only if the answer rests on it. */
export interface SetupReport {
  evidence?: Evidence;
  checks: string[];
  warnings: string[];
}

type Weighed = Omit<Reply, 'setup'> & { setupReport?: SetupReport };

/**
 * Proves a model's set-up. Its result outranks the model's own, unless its numbers are not the
 * story's. With no set-up that can be proved, the answer in prose stands.
 */
export function weighSetup(
  { setup, ...given }: Reply,
  model: string,
  story: Story | undefined,
): Weighed {
  if (!story || !setup || !/\d/.test(setup) || setup.length > LIMITS.setupChars) return given;
  const outcome = proveSetup(setup, story);
  const passedOver = (why: string, warnings: string[] = []): Weighed => ({
    ...given,
    setupReport: { checks: [`Not used: the set-up by ${model} ${why}`], warnings },
  });
  if (outcome.kind === 'unproved') return passedOver(`was not proved. ${outcome.cause}`);

  const { value, choice, explanation } = outcome;
  const standing = compare(outcome, given, story);
  if (standing === 'unknown')
    return passedOver(`gives ${value}, which could not be compared with its answer.`);

  const evidence = setupEvidence(outcome, model, story);
  const report = { evidence, checks: evidence.checks, warnings: numberWarnings(outcome) };
  if (standing === 'same') return { ...given, setupReport: report };

  const conflict = `The set-up by ${model} gives ${value}, but the model answered ${given.answer}.`;
  if (choice?.ok === false) return passedOver('matches no one option.', [conflict]);
  if (report.warnings.length > 0)
    return passedOver("does not have the story's numbers.", [conflict]);
  return {
    answer: choice?.text ?? value,
    option_index: choice?.index ?? null,
    explanation,
    setupReport: { ...report, warnings: [`${conflict} The proved value was taken.`] },
  };
}

function compare({ value, choice }: ProvedSetup, given: Omit<Reply, 'setup'>, story: Story) {
  if (choice?.ok && choice.index !== null)
    return choice.index === given.option_index ? 'same' : 'different';
  const named = story.labels?.find((label) =>
    new RegExp(`^\\(?${label}(?:[).]|$)`, 'i').test(given.answer.trim()),
  );
  if (named !== undefined) return choice?.ok && choice.text === named ? 'same' : 'different';
  const comparison = compareWithAnswer(value, given.answer, story.text);
  return comparison === 'equal' || comparison === 'rounded' ? 'same' : comparison;
}
