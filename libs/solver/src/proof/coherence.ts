import { contains, type Expr, fail, isCall, nodesOf, symbolsOf } from '@quaestio/verifier/internal';
import { asCall, nameOf, symbolsIn } from '../topics/context.js';
import { expressionsOf, type Interpretation } from './interpret.js';

/** Refuses a reading whose parts parse but do not belong together, a sign that something was misread. */
export function requireCoherent(reading: Interpretation, options: () => Expr[]): void {
  const expressions = expressionsOf(reading);
  const letters = symbolsOf(...expressions);
  const misused = letters.find((name) => reading.functions.has(name));
  if (misused) fail('unsupported', `the function ${misused} is used as a number`);
  const hasRoot = expressions.some((expr) => contains(expr, (node) => isCall(node, 'sqrt')));
  if (reading.domain === 'complex' && letters.length === 0 && !hasRoot) {
    fail('notation', 'nothing here depends on the complex numbers');
  }
  if (
    reading.wanted.radix &&
    contains(reading.subject, (node) => asCall(node, 'log')?.args.length === 1)
  ) {
    fail('notation', "the base is the logarithm's");
  }
  requireGivensUsed(reading, options);
}

/** "If a * b = a + b, what is 3 * 4?" redefines a sign. So a given must bear on what is asked. */
function requireGivensUsed(reading: Interpretation, options: () => Expr[]): void {
  const { task, subject, facts, unknowns } = reading;
  const nodes = nodesOf(subject);
  const isAboutGivens = nodes.some((node) => asCall(node, 'solutions', 'roots')?.args.length === 0);
  if (isAboutGivens || (task === 'solve' && symbolsOf(subject).length + unknowns.length === 0))
    return;

  const groups = facts.map((fact) => symbolsIn(fact, reading)).filter((group) => group.length > 0);
  const isAboutOptions =
    groups.length > 0 &&
    nodes.some((node) => isCall(node, 'options') || (task === 'choose' && nameOf(node) === '•'));
  const asked = [subject, ...(isAboutOptions ? options() : [])];
  const used = new Set([...unknowns, ...asked.flatMap((expr) => symbolsIn(expr, reading))]);
  for (const name of used) {
    for (const group of groups.filter((names) => names.includes(name)))
      group.forEach((other) => used.add(other));
  }
  const idle = groups.find((group) => !group.some((name) => used.has(name)));
  if (idle)
    fail(
      nodes.some((node) => isCall(node, 'numbers')) ? 'notation' : 'unsupported',
      `what is given about ${idle.join(', ')} has no bearing on what is asked`,
    );
}
