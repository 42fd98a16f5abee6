import {
  type Choose,
  contains,
  type Expr,
  fail,
  isCall,
  mapChildren,
  nodesOf,
  print,
  symbolsOf,
} from '@quaestio/verifier/internal';
import { asCall, isEquation, nameOf } from '../topics/context.js';
import { expressionsOf, type Interpretation, mapInterpretation } from './interpret.js';

export type ConstantLetter = 'e' | 'i';

const CALCULUS = ['derivative', 'integral', 'limit'];
const ABOUT_LETTERS = ['identity', 'probability', 'anagrams', 'sigma', 'bigProduct'];

/** Which of `e` and `i` the question uses as constants: those that nothing marks as variables. */
export function constantLetters(
  reading: Interpretation,
  { choose, stem }: { choose: Choose; stem: string },
): ConstantLetter[] {
  const expressions = expressionsOf(reading);
  const used = symbolsOf(...expressions);
  if (!used.includes('e') && !used.includes('i')) return ['e', 'i'];

  const nodes = expressions.flatMap(nodesOf);
  const declared = [
    ...reading.unknowns,
    nameOf(reading.subject),
    ...[...reading.functions.values()].flatMap(({ parameters }) => parameters),
    ...reading.facts.flatMap((fact) =>
      isEquation(fact) && print(fact) !== 'i = sqrt(-1)'
        ? fact.operands.slice(0, 1).map(nameOf)
        : [],
    ),
    ...nodes.flatMap(
      (node) =>
        asCall(node, ...CALCULUS)
          ?.args.slice(1, 2)
          .map(nameOf) ?? [],
    ),
    ...nodes.flatMap((node) => asCall(node, 'valuesOf')?.args.slice(0, 1).map(nameOf) ?? []),
    ...(nodes.some((node) => isCall(node, ...CALCULUS, ...ABOUT_LETTERS)) ? ['i'] : []),
    ...(nodes.some((node) => isCall(node, 'identity', 'probability', 'anagrams')) ? ['e'] : []),
  ];
  const isOnlyAsked = reading.facts.length === 0 && nameOf(reading.subject) === 'e';
  const isArgument = nodes.some(
    (node) => node.kind === 'apply' && node.args.some((arg) => nameOf(arg) === 'i'),
  );
  // Nobody writes the imaginary unit as in `3*i**2`, unless a program did.
  const looksPolynomial = reading.task === 'expand' && /\*|i\s?[\^²³]/.test(stem);
  const isInDoubt =
    reading.domain !== 'complex' && (looksPolynomial || reading.task === 'factor' || isArgument);
  return (['e', 'i'] as const).filter((letter) => {
    if (declared.includes(letter) && !(letter === 'e' && isOnlyAsked)) return false;
    return (
      letter === 'e' ||
      !used.includes('i') ||
      !isInDoubt ||
      choose('"i" may be a variable or the imaginary unit', [true, false])
    );
  });
}

const isPi = (node: Expr) => node.kind === 'constant' && node.name === 'pi';

/** "Use π = 3.14" replaces π, rather than stating something false. */
export function withStatedPi(reading: Interpretation): Interpretation {
  const { facts } = reading;
  const stated = facts.find(
    (fact) =>
      fact.kind === 'relation' &&
      /^[=≈]$/.test(fact.comparators.join()) &&
      fact.operands[0] &&
      isPi(fact.operands[0]),
  );
  const value = stated?.kind === 'relation' ? stated.operands[1] : undefined;
  if (!value) return reading;
  if (
    expressionsOf(reading).some((expr) =>
      contains(expr, (node) => isCall(node, 'sin', 'cos', 'tan', 'degrees')),
    )
  ) {
    fail('unsupported', 'an angle cannot be measured with an approximate π');
  }
  const replace = (expr: Expr): Expr => (isPi(expr) ? value : mapChildren(expr, replace));
  return mapInterpretation({ ...reading, facts: facts.filter((fact) => fact !== stated) }, replace);
}
