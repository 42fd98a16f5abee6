// "The numerator of a fraction is 3 less than its denominator. If 1 is added to both, it becomes 3/4."
import {
  asRational,
  binary,
  enclose,
  type Expr,
  fail,
  literal,
  relation,
  symbol,
} from '@quaestio/math';
import { askValue, type Clause, given } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber } from '../../core/takers.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { hasSymbol } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { arithmeticOver } from '../arithmetic/terms.js';
import { w } from './words.js';

const [TOP, BOTTOM] = [symbol('p'), symbol('q')];

/** 6/9 answers such a problem where 2/3 does not, and an answer is written in lowest terms. */
const fractionOf = defineOperation({
  name: 'fractionOf',
  takes: [pureNumber, pureNumber],
  solve([top, bottom]) {
    const [p, q] = [asRational(top.value), asRational(bottom.value)];
    const isInLowestTerms = p && q && q.gt(1) && q.equals(p.div(q).d);
    return isInLowestTerms
      ? scalar(binary(top.plain, '/', bottom.plain))
      : fail('unsupported', 'the fraction is not in lowest terms');
  },
  check: ([top, bottom], { plain }, context) =>
    givesBack(binary(plain, '*', bottom.plain), top.plain, context),
  wording: { en: 'the fraction {0}/{1}', pt: 'a fração {0}/{1}', es: 'la fracción {0}/{1}' },
});

const theFraction = () =>
  phrase(['a', 'this'], perhaps(w.original), w.fraction, perhaps(w.original));

const part: Parser<Expr> = shared(() =>
  rule(
    [
      maybe(['the', 'its']),
      table(w, { numerator: TOP, denominator: BOTTOM }),
      perhaps('of', theFraction()),
    ],
    itself,
  ),
);

/** "If the numerator is increased by 3", as the fraction that results. */
function change(): Parser<Expr> {
  const moved = (parts: Expr[], sign: '+' | '-', gap: number) => {
    const after = (one: Expr) =>
      parts.includes(one) ? enclose(binary(one, sign, literal(gap))) : one;
    return new Set(parts).size === parts.length
      ? binary(after(TOP), '/', after(BOTTOM))
      : undefined;
  };
  const parts = rule([perhaps(common.both), repeated(part, 'and', 'to?')], itself);
  return either(
    rule([part, table(w, { increasedBy: '+', decreasedBy: '-' }), count], (one, sign, gap) =>
      moved([one], sign, gap),
    ),
    rule([count, table(w, { addedTo: '+', subtractedFrom: '-' }), parts], (gap, sign, all) =>
      moved(all, sign, gap),
    ),
  );
}

export function fractionProblem(): Parser<Clause[]> {
  const operand = either(
    part,
    rule([count, perhaps(w.units)], (size) => literal(size)),
    rule([table(w, { twice: 2, thrice: 3 }), part], (times, one) =>
      enclose(binary(literal(times), '*', one)),
    ),
  );
  const statement = either(
    rule([part, 'is', arithmeticOver(operand).sum], (one, value) => relation(one, '=', value)),
    rule(
      [common.suppose, change(), ',?', [phrase(theFraction(), w.becomes), w.resultIs], formula],
      (changed, value) => (hasSymbol(value) ? undefined : relation(changed, '=', value)),
    ),
  );
  return rule(
    [repeated(statement, anyPunctuation), anyPunctuation, request, theFraction()],
    (facts) =>
      facts.length === 2 ? [...facts.map(given), ...askValue(fractionOf(TOP, BOTTOM))] : undefined,
  );
}
