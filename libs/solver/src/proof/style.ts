import {
  childrenOf,
  type Expr,
  fail,
  isBinary,
  isCall,
  nodesOf,
  withoutSign,
} from '@quaestio/verifier/internal';
import type { Style } from '../answers/number-style.js';
import { isPlainFraction } from '../reading/grammar/notation.js';
import { expressionsOf, type Interpretation } from './interpret.js';

/** How to write the answer. Refuses a question whose numerals make the wanted form doubtful. */
export function styleOf(reading: Interpretation): Style {
  const { subject, wanted, task } = reading;
  const nodes = expressionsOf(reading).flatMap(nodesOf);
  const numbers = nodes.filter((node) => node.kind === 'number');
  const spelled = (...styles: string[]) =>
    numbers.some(({ spelling }) => spelling && styles.includes(spelling.style));
  const units = unitsOf(reading);

  if (units.length > 0 && task !== 'value' && task !== 'choose' && task !== 'decide')
    fail('notation', 'a letter in algebra is no unit');
  const size = withoutSign(subject);
  if (
    size.kind === 'number' &&
    spelled('thousands') &&
    wanted.step?.kind === 'number' &&
    wanted.step.value.lte(1)
  ) {
    fail('unsupported', 'a whole number is to be rounded, so its separator may be a decimal mark');
  }
  requireClearBases(reading, numbers, spelled('based'));

  const forms = [
    ...(wanted.forms ?? []),
    ...(isCall(subject, 'asPercent') ? (['percent'] as const) : []),
    ...(isCall(subject, 'asFraction') ? (['fraction'] as const) : []),
    ...(task === 'simplify'
      ? (['simplest'] as const)
      : task === 'expand'
        ? (['expanded'] as const)
        : []),
  ];
  const isOneDivision = task === 'value' && isPlainFraction(subject);
  const isDecimalTopic =
    isOneDivision || nodes.some((node) => isCall(node, 'percent', 'mean', 'median', 'inScale'));
  return {
    ...wanted,
    ...(forms.length > 0 && { forms }),
    intervals: wanted.intervals ?? (isCall(subject, 'domain') || undefined),
    units,
    prefersDecimals: spelled('decimal', 'scientific') || isDecimalTopic || units.length > 0,
    prefersDegrees: hasOpenDegrees(subject),
    combinesPowers:
      childrenOf(subject).some((part) => isBinary(part, '^')) && isBinary(subject, '*', '/', '^'),
  };
}

export function unitsOf(reading: Interpretation): string[] {
  const nodes = expressionsOf(reading).flatMap(nodesOf);
  return [...new Set(nodes.flatMap((node) => (node.kind === 'unit' ? node.name : [])))];
}

function requireClearBases(
  { subject, wanted }: Interpretation,
  numbers: Expr[],
  hasBasedNumber: boolean,
): void {
  if (isCall(subject, 'inBase')) return;
  const { radix } = wanted;
  if (hasBasedNumber && radix === undefined && !wanted.forms?.includes('decimal')) {
    // With one numeral, "in binary" was the base to convert to, not the numeral's own.
    const failure = withoutSign(subject).kind === 'number' ? 'notation' : 'unsupported';
    fail(failure, 'the question does not say which base to answer in');
  }
  const fitsRadix = (node: Expr) =>
    node.kind === 'number' &&
    !node.spelling?.radix &&
    [...String(node.value.n)].every((digit) => Number(digit) < (radix ?? 0));
  if (radix !== undefined && wanted.forms?.includes('decimal'))
    fail('notation', 'two bases are asked for');
  if (
    radix !== 10 &&
    withoutSign(subject).kind !== 'number' &&
    numbers.length > 0 &&
    numbers.every(fitsRadix)
  ) {
    fail('unsupported', `the numerals may be in base ten or in base ${radix}`);
  }
}

/** Degrees that no sine or cosine takes up. */
function hasOpenDegrees(expr: Expr): boolean {
  if (isCall(expr, 'degrees')) return true;
  const isSumOrMultiple =
    expr.kind === 'negate' || (expr.kind === 'binary' && expr.operator !== '^');
  if (expr.kind === 'binary' && expr.operator === '/' && hasOpenDegrees(expr.right)) return false;
  return isSumOrMultiple && childrenOf(expr).some(hasOpenDegrees);
}
