import type { Evidence } from '@quaestio/contracts';
import { type Expr, list, symbol, symbolsOf } from '@quaestio/math';
import { isPlainRestriction } from '../solving/realness.js';
import { shows } from '../steps/approaches.js';
import { CHECKED } from '../steps/checks.js';
import { typeset } from '../steps/typeset.js';
import { type Glossary, type Voice, worded } from '../steps/worded.js';
import { abridged, writeOut } from '../steps/write-out.js';
import { TOPICS } from '../topics/index.js';
import { conjuncts } from '../values/terms.js';
import { MESSAGES } from '../words/messages.js';
import { filledIn, type Worded } from '../words/word.js';
import { withOnDemand } from './on-demand.js';
import type { TypedProblem } from './problem.js';
import type { Solved } from './readings.js';
import { wantedInWords } from './wanted-in-words.js';

const GLOSSARY: Glossary = new Map(TOPICS.flatMap((topic) => Object.entries(topic.glossary ?? {})));

const OTHER_METHOD: Worded = {
  en: 'The working does not follow the method that was named, but reaches the same answer.',
  pt: 'A resolução não segue o método indicado, mas chega à mesma resposta.',
  es: 'El desarrollo no sigue el método indicado, pero llega a la misma respuesta.',
};

export interface Explained {
  evidence: Evidence;
  explanation: string;
}

/** The outcome with its explanation, which is written only if it is read. */
export const explained = <const Outcome extends object>(
  outcome: Outcome,
  ...how: Parameters<typeof explain>
): Outcome & Explained => withOnDemand(outcome, ['evidence', 'explanation'], () => explain(...how));

/** How the question was read, the steps and the checks, in the question's language. */
function explain(solved: Solved, answer: string, furtherChecks: readonly string[]): Explained {
  const { language } = solved.dialect;
  const voice = { language, glossary: GLOSSARY };
  const reading = abridged(readingOf(solved.problem, voice));
  const { tree, lines: written } = writeOut(solved.working.steps, voice);
  const { approach, isUntaught } = solved.problem.wanted.method ?? {};
  const takesOtherWay = isUntaught ?? (approach && !shows(tree, approach));
  const lines = takesOtherWay ? [OTHER_METHOD[language], ...written] : written;
  // That each step follows is true of every proof, so what is particular to this one comes first.
  const own = [...solved.working.checks].filter((check) => check !== CHECKED.eachStep);
  const general = tree.length > 0 || own.length === 0 ? [CHECKED.eachStep] : [];
  const checks = [...[...own, ...general].map((check) => check[language]), ...furtherChecks];
  const closing = filledIn(MESSAGES.answer[language], [typeset(answer)]);
  return {
    evidence: { reading, steps: lines, checks, derivation: tree },
    explanation: [...reading, ...lines, closing].join('\n'),
  };
}

function readingOf(problem: TypedProblem, voice: Voice): string[] {
  const { task, subject, functions, wanted: how } = problem;
  const say = (message: Worded, text: string) => filledIn(message[voice.language], [text]);
  const facts = task === 'solve' ? [...problem.facts, ...conjuncts(subject)] : problem.facts;
  const definitions = [...functions].map(
    ([name, { parameters, body }]) => `${name}(${parameters.join(', ')}) = ${worded(body, voice)}`,
  );
  // That a length is positive goes without saying.
  const isImplied = (fact: Expr) =>
    isPlainRestriction(fact) && symbolsOf(fact).every((name) => GLOSSARY.has(name));
  const givens = facts.filter((fact) => !isImplied(fact)).map((fact) => worded(fact, voice));
  const names = problem.unknowns.length > 0 ? problem.unknowns : symbolsOf(...facts).sort();
  const goal = worded(task === 'solve' ? list(names.map(symbol)) : subject, voice);
  return [
    ...[...definitions, ...givens].map((text) => say(MESSAGES.given, text)),
    say(MESSAGES.asked, [goal, ...wantedInWords(how, voice)].join(', ')),
    ...(how.method ? [say(MESSAGES.method, how.method.wording[voice.language])] : []),
  ];
}
