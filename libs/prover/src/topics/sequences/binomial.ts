import {
  binary,
  call,
  childrenOf,
  type Expr,
  fail,
  isBinary,
  itemAt,
  literal,
  negate,
  spend,
  toExpression,
} from '@quaestio/math';
import { defineWritten, requireNoGivens, signedSum } from '../../answers/as-written.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { pureNumber, smallCount, unevaluated } from '../../core/takers.js';
import { itself } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { folded } from '../../values/terms.js';
import { scalar } from '../../values/value.js';

const LARGEST_EXPONENT = 60;

interface Binomial {
  first: Expr;
  second: Expr;
  exponent: number;
}

const binomialPower: Taker<Binomial> = (term, context) => {
  const [base, power] = isBinary(term, '^') ? childrenOf(term) : [];
  const [first, second] = base && isBinary(base, '+', '-') ? childrenOf(base) : [];
  if (
    !base ||
    !power ||
    !first ||
    !second ||
    isBinary(first, '+', '-') ||
    isBinary(second, '+', '-')
  )
    return fail('unsupported', 'a power of a sum of two terms is needed');
  requireNoGivens(context);
  const exponent = smallCount(power, context);
  if (exponent < 1 || exponent > LARGEST_EXPONENT)
    fail('unsupported', 'this exponent is not covered');
  return { first, second: isBinary(base, '-') ? negate(second) : second, exponent };
};

const termOfBinomial = ({ first, second, exponent }: Binomial, taken: number, ways: Expr) =>
  folded('*', [
    ways,
    binary(first, '^', literal(exponent - taken)),
    binary(second, '^', literal(taken)),
  ]);

/** Terms are counted as the binomial is written, from the highest power of its first term. */
export const binomialTerm = defineOperation({
  name: 'binomialTerm',
  takes: [binomialPower, smallCount],
  solve([binomial, position]) {
    if (position < 1 || position > binomial.exponent + 1)
      fail('undefined', 'the expansion has no such term');
    return scalar(
      termOfBinomial(
        binomial,
        position - 1,
        call('binomial', literal(binomial.exponent), literal(position - 1)),
      ),
    );
  },
  check([binomial, position], { plain }, context) {
    let row = [1n];
    while (row.length <= binomial.exponent)
      row = [...row, 0n].map((entry, index) => entry + (row[index - 1] ?? 0n));
    return (
      agree(
        termOfBinomial(binomial, position - 1, literal(itemAt(row, position - 1))),
        plain,
        context,
      ) && CHECKED.byCounting
    );
  },
  answer: { mayBeFormula: true },
  wording: {
    en: 'term {1} of the expansion of {0}',
    pt: 'o termo {1} do desenvolvimento de {0}',
    es: 'el término {1} del desarrollo de {0}',
  },
});

export const binomialExpansion = defineWritten({
  name: 'binomialTheorem',
  takes: [binomialPower, unevaluated],
  solve([binomial], context) {
    const terms = Array.from({ length: binomial.exponent + 1 }, (_, taken) =>
      termOfBinomial(binomial, taken, call('binomial', literal(binomial.exponent), literal(taken))),
    );
    const sum = folded('+', terms);
    const stated = binary(
      binary(binomial.first, '+', binomial.second),
      '^',
      literal(binomial.exponent),
    );
    context.working.rewrite(stated, { name: 'binomialTheorem', keeps: 'value' }, sum, context);
    return toExpression(exactly(sum, context));
  },
  check: ([, stated], result, context) => agree(stated, result, context) && CHECKED.numerically,
  write: itself,
  wording: {
    en: '{0}, by the binomial theorem',
    pt: '{0}, pelo binômio de Newton',
    es: '{0}, por el binomio de Newton',
  },
});

export const openingOfBinomial = defineWritten({
  name: 'openingOfBinomial',
  takes: [unevaluated, smallCount],
  solve([power, count], context) {
    spend(count * 100);
    return Array.from({ length: count }, (_, index) =>
      pureNumber(binomialTerm(power, literal(index + 1)), context),
    );
  },
  check: (_, terms, context) =>
    terms.every(({ plain, value }) => agree(plain, toExpression(value), context)) &&
    CHECKED.numerically,
  write: (terms) => signedSum(terms.map(({ value }) => toExpression(value))),
  arrangement: 'family',
  wording: {
    en: 'the first {1} terms of the expansion of {0}',
    pt: 'os {1} primeiros termos do desenvolvimento de {0}',
    es: 'los {1} primeros términos del desarrollo de {0}',
  },
});
