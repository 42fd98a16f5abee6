import type { CallOptions, Language, Problem } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { MathError, type Reading, symbolsOf, unless, withBudget } from '@quaestio/math';
import { CHECKED } from '../steps/checks.js';
import { markOf } from '../steps/worded.js';
import { IT, nameOf } from '../values/terms.js';
import { MESSAGES } from '../words/messages.js';
import { filledIn } from '../words/word.js';
import { explained } from './evidence.js';
import { type LabelledOption, splitInlineOptions, withoutLabels } from './inline-options.js';
import { withoutMargins } from './margins.js';
import { matchProposal } from './match-proposal.js';
import type { Abstention, ProofOutcome } from './outcome.js';
import { expressionsOf } from './problem.js';
import { asksNothing, type Attempt, attemptEveryReading, type Solved } from './readings.js';
import { proveSubItems } from './sub-items.js';

const GRAPH_LEFT = 'The question also asks for a graph, which was not drawn.';

type Agreed = [Solved, ...Solved[]];

/** Tries to prove a question's answer with no model. It never throws on any text. */
export function prove(
  problem: Problem,
  { explainIn }: Pick<CallOptions, 'explainIn'> = {},
): ProofOutcome {
  if (problem.context?.trim())
    return abstain('the context may bear on the question, and was not read');
  if (problem.attachments?.length)
    return abstain('an attachment may bear on the question, and was not read');

  const supplied = problem.options?.length ? withoutLabels(problem.options) : undefined;
  const inline = splitInlineOptions(withoutMargins(problem.question));
  if (supplied && inline.options.length > 0)
    return abstain('the question has two lists of options');
  const options = supplied ?? inline.options;
  try {
    const texts = options.map(({ text }) => text);
    const inParts =
      inline.options.length > 0 &&
      withBudget(() => asksNothing(inline.stem, texts)) &&
      proveSubItems(inline.stem, inline.options, (question) => prove({ question }));
    if (inParts) return inParts;
    const solved = agreedReadings(withBudget(() => attemptEveryReading(inline.stem, texts)));
    if (!Array.isArray(solved)) return solved;
    const worded = explainIn && inLanguage(explainIn, solved, inline.stem, texts);
    return conclude(worded ?? solved, options, problem);
  } catch (error) {
    if (error instanceof MathError) return abstain(error.message);
    // A long enough chain of definitions can outgrow the stack before the work budget.
    if (error instanceof RangeError) return abstain('the question is too large to work through');
    throw error;
  }
}

/** The one reading of a question without options, where it is proved. */
export function solvedReadingOf(question: string): Solved | undefined {
  const readings = agreedReadings(attemptsAt(question));
  return Array.isArray(readings) ? readings[0] : undefined;
}

/** Every reading of a question without options; none if it is too large. */
export function attemptsAt(question: string): Reading<Attempt>[] {
  try {
    return withBudget(() => attemptEveryReading(question, []));
  } catch (error) {
    if (error instanceof MathError || error instanceof RangeError) return [];
    throw error;
  }
}

function abstain(reason: string): Abstention {
  return { kind: 'abstained', reason: `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.` };
}

/** Every reading that makes sense must be solved, and all to the same answer. */
function agreedReadings(attempts: Reading<Attempt>[]): Agreed | Abstention {
  const sensible = attempts.filter(({ result }) => result.kind !== 'senseless');
  const [first, ...others] = sensible.length > 0 ? sensible : attempts.slice(0, 1);
  if (!first) return abstain('there is nothing to read');
  const outcomeOf = ({ result }: Reading<Attempt>) =>
    result.kind === 'solved' ? neutralAnswer(result) : undefined;
  const dissenter = others.find((reading) => outcomeOf(reading) !== outcomeOf(first));
  if (dissenter) {
    const [ambiguity = 'they give different answers'] =
      [...dissenter.choices].find(([doubt, choice]) => first.choices.get(doubt) !== choice) ?? [];
    return abstain(`the question has more than one reading: ${ambiguity}`);
  }
  if (first.result.kind !== 'solved') return abstain(first.result.reason);
  return [
    first.result,
    ...others.flatMap(({ result }) => (result.kind === 'solved' ? result : [])),
  ];
}

/** A proof of bare notation once more, in a language's words, unless its habits change the result. */
function inLanguage(
  language: Language,
  [solved]: Agreed,
  stem: string,
  options: string[],
): Agreed | undefined {
  const { dialect } = solved;
  if (dialect.decimalMark !== undefined || dialect.language === language) return undefined;
  const attempts = unless(['budget'], () =>
    withBudget(() => attemptEveryReading(stem, options, language)),
  );
  const again = agreedReadings(attempts ?? []);
  return Array.isArray(again) && neutralAnswer(again[0]) === neutralAnswer(solved)
    ? again
    : undefined;
}

/** The answer and the verdict on the options, with the words of its language taken out. */
function neutralAnswer({ solution, verdict, dialect: { language } }: Solved): string {
  const text = (['noSolution', 'allReals', 'true', 'false'] as const).reduce(
    (answer, key) => answer.replaceAll(MESSAGES[key][language], `<${key}>`),
    solution.text('.').replaceAll(` ${MESSAGES.or[language]} `, '<or>'),
  );
  return `${solution.gist ?? text} ${JSON.stringify(verdict)}`;
}

function conclude(readings: Agreed, options: LabelledOption[], problem: Problem): ProofOutcome {
  const [solved] = readings;
  const { solution, verdict } = solved;
  const { language } = solved.dialect;
  const checks =
    readings.length > 1 ? [filledIn(CHECKED.readings[language], [String(readings.length)])] : [];
  const labelOf = (index: number) => options[index]?.label ?? optionLabel(index);
  const shown = solution.text(markOf(language));
  const isSymbolic = symbolsOf(...expressionsOf(solved.problem)).some(
    (name) => name !== nameOf(IT),
  );
  const heading = {
    method: isSymbolic ? 'symbolic_math' : 'deterministic_math',
    language,
  } as const;

  if (verdict && verdict.kind !== 'one') {
    const matching = verdict.kind === 'several' ? verdict.indexes : [];
    const passing =
      matching.map((index) => options[index]?.text).join('; ') || MESSAGES.noSolution[language];
    const answer = solution.judgesOptionsOnly ? passing : solution.text('.');
    const computed = solution.judgesOptionsOnly ? '' : `The computed answer is ${answer}. `;
    const fault =
      verdict.kind === 'none'
        ? 'No option matches exactly'
        : `Options ${matching.map(labelOf).join(' and ')} are all right`;
    const faulty = {
      ...heading,
      kind: 'faulty',
      fault: verdict.kind === 'none' ? 'no_option_matches' : 'several_options_match',
      answer,
      warning: `${computed}${fault}: check the question.`,
    } as const;
    return explained(faulty, solved, solution.judgesOptionsOnly ? passing : shown, checks);
  }

  const index = verdict?.index;
  if (index !== undefined && !solved.working.checks.has(CHECKED.options))
    checks.push(CHECKED.options[language]);
  const proof = {
    ...heading,
    kind: 'proved' as const,
    // Options typed into the question are answered by their label.
    answer: index === undefined ? solution.text('.') : (problem.options?.[index] ?? labelOf(index)),
    option_index: index !== undefined && problem.options?.length ? index : null,
    ...(solved.problem.wanted.graph && { left: GRAPH_LEFT }),
    match: (proposal: string) => matchProposal(proposal, readings, options, index),
  };
  const answered = index === undefined ? shown : `${labelOf(index)}) ${options[index]?.text}`;
  return explained(proof, solved, answered, checks);
}
