import type { CodeRunner, Problem } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Inquiry } from '../models/inquiry.js';
import { doubtAboutText } from '../pipeline/decide.js';
import type { Finding } from '../pipeline/finding.js';
import { optionNaming, optionShowing } from './match-output.js';
import { type ProgramQuestion, readProgram } from './read-program.js';
import { outcomeOf } from './run-outcome.js';
import { PROGRAM_WORDS } from './words.js';

const QUOTED_CHARS = 200;
/** What two runs may agree on by luck, or because the sandbox gives both the same. */
const OUTSIDE_INFLUENCE =
  /\b(?:random|secrets|uuid|stdin|argv|environ)\b|\b(?:input|prompt|now|today)\(|\bDate\(\)|\b(?:window|document)\./;

/**
 * Answers "What does this program print?" by running it. When it abstains, the inquiry says why
 * and the question goes on to the models.
 */
export async function runProgram(
  problem: Problem,
  runner: CodeRunner,
  inquiry: Inquiry,
): Promise<Finding | undefined> {
  const program = readProgram(problem);
  if (!program) return undefined;
  const finding = await answerByRunning(program, problem, runner, inquiry).catch(
    (error: unknown) => {
      inquiry.throwIfCancelled();
      if (!inquiry.callOptions.signal?.aborted) throw error;
      return `It was stopped: ${errorMessage(error)}.`;
    },
  );
  if (typeof finding === 'string') {
    inquiry.trace.add('code_execution', 'abstained', finding);
    inquiry.warn(`Running the program gave no answer. ${finding}`);
    return undefined;
  }
  inquiry.trace.add('code_execution', 'completed', program.language);
  inquiry.trace.add('solver', 'completed', finding.method);
  return finding;
}

/** A string is the reason to abstain. */
async function answerByRunning(
  program: ProgramQuestion,
  problem: Problem,
  runner: CodeRunner,
  inquiry: Inquiry,
): Promise<Finding | string> {
  const { language, code } = program;
  if (OUTSIDE_INFLUENCE.test(code)) return 'It depends on input, chance, the clock or a browser.';
  const runOnce = () => runner.run({ language, code }, inquiry.callOptions);
  const run = await runOnce();
  const outcome = outcomeOf(run, program);
  if (outcome.kind === 'doubtful') return outcome.text;

  const options = problem.options ?? [];
  const index =
    outcome.kind === 'printed'
      ? optionShowing(outcome.text, options, program)
      : optionNaming(outcome, options, program);
  if (index === undefined && (options.length > 0 || outcome.kind === 'raised')) {
    const quoted = JSON.stringify(outcome.text.slice(0, QUOTED_CHARS));
    return `It ${outcome.kind} ${quoted}${options.length > 0 ? ', which is not plainly one option' : ''}.`;
  }
  if (outcomeOf(await runOnce(), program).text !== outcome.text) {
    return 'A second run gave another result.';
  }

  const { messages } = PROGRAM_WORDS[program.askedIn];
  const runtime = run.runtime ?? language;
  const explanation = `${messages[outcome.kind].replace('{0}', () => runtime)}\n${outcome.text}`;
  const checks = [messages.repeated, ...(index === undefined ? [] : [messages.matched])];
  const doubt = doubtAboutText(problem);
  return {
    grounds: { kind: 'run', source: problem },
    method: 'code_execution',
    answer: index === undefined ? outcome.text : (options[index] ?? null),
    option_index: index ?? null,
    explanation,
    evidence: { reading: [messages.read, code], steps: [explanation], checks },
    checks,
    warnings: [
      `This is what ${runtime} gives. Another version may differ, so it is no proof.`,
      ...(doubt ? [`The code may not be the original's, since ${doubt}.`] : []),
    ],
  };
}
