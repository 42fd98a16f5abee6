// "The digits of a two-digit number add up to 9. Reversing them adds 45."
import { binary, enclose, type Expr, literal, relation, symbol } from '@quaestio/math';
import { askValue, type Clause, given } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, keeping, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { mentions, raised } from '../../values/terms.js';
import { arithmeticOver } from '../arithmetic/terms.js';
import { isInteger } from '../integers/properties.js';
import { w } from './words.js';

const [TENS, UNITS] = [symbol('t'), symbol('u')];
const numberWith = (tens: Expr, units: Expr) =>
  enclose(binary(binary(literal(10), '*', tens), '+', units));
const [NUMBER, REVERSED] = [numberWith(TENS, UNITS), numberWith(UNITS, TENS)];
const equal = (left: Expr, right: Expr) => relation(left, '=', right);

const theNumber = () =>
  phrase(['a', 'this'], perhaps(w.original), [w.twoDigitNumber, 'numbers'], perhaps(w.original));
const itsDigits = () => phrase(maybe(['the', 'its']), w.digits, perhaps('of', theNumber()));

const operand: Parser<Expr> = shared(() =>
  either<Expr>(
    rule([count, perhaps(w.units)], (size) => literal(size)),
    rule([theNumber()], () => NUMBER),
    rule([maybe(['the', 'its']), w.reverse], () => REVERSED),
    rule(
      [
        maybe(['the', 'its']),
        table(w, { tensDigit: TENS, unitsDigit: UNITS }),
        perhaps('of', theNumber()),
      ],
      itself,
    ),
    rule(['the?', table(common, { sum: '+', product: '*' }), 'of', itsDigits()], (operator) =>
      enclose(binary(TENS, operator, UNITS)),
    ),
    rule(['the?', common.sum, 'of', operand, 'and', operand], (a, b) => enclose(binary(a, '+', b))),
    rule(['the?', w.squareOf, operand], (base) => raised(base, 2)),
    rule([table(w, { twice: 2, thrice: 3 }), operand], (times, one) =>
      enclose(binary(literal(times), '*', one)),
    ),
  ),
);

function statement(): Parser<Expr> {
  const term = arithmeticOver(operand).sum;
  const is = ['is', common.equals, phrase('is', common.equalTo)] as const;
  const comparison = either(
    rule([is, term], itself),
    rule([w.exceeds, term, w.byAmount, operand], (small, gap) => binary(small, '+', gap)),
  );
  const reversing = phrase(
    [phrase(common.suppose, itsDigits(), w.areReversed), phrase(w.reversing, itsDigits())],
    ',?',
  );
  const shifted = (sign: '+' | '-', gap: number) =>
    equal(REVERSED, binary(NUMBER, sign, literal(gap)));
  return either(
    rule([term, comparison], equal),
    rule([itsDigits(), w.totals, count], (total) =>
      equal(binary(TENS, '+', UNITS), literal(total)),
    ),
    rule([reversing, 'the', w.outcome, comparison], (value) => equal(REVERSED, value)),
    rule(
      [reversing, theNumber(), table(w, { growsBy: '+', shrinksBy: '-' }), count, perhaps(w.units)],
      shifted,
    ),
    rule(
      [
        common.suppose,
        count,
        table(w, { addedTo: '+', subtractedFrom: '-' }),
        theNumber(),
        ',?',
        [
          phrase(itsDigits(), w.areReversed),
          phrase(w.resultIs, 'the', perhaps(w.original), w.reverse),
        ],
      ],
      (gap, sign) => shifted(sign, gap),
    ),
  );
}

export function digitProblem(): Parser<Clause[]> {
  const setting = perhaps(['in', common.inA], 'a?', w.twoDigitNumber, ',?');
  const whole = rule(
    [setting, repeated(statement(), anyPunctuation, 'and?'), anyPunctuation, request, theNumber()],
    (facts) => {
      const within = (digit: Expr, least: number) => [
        isInteger(digit),
        relation(digit, '≥', literal(least)),
        relation(digit, '≤', literal(9)),
      ];
      const sought = symbol('n');
      const isAboutDigits = facts.some((fact) => mentions(fact, TENS));
      return isAboutDigits
        ? [
            ...[...facts, equal(sought, NUMBER), ...within(TENS, 1), ...within(UNITS, 0)].map(
              given,
            ),
            ...askValue(sought),
          ]
        : undefined;
    },
  );
  return keeping(whole, (input, start, end) =>
    input.tokens
      .slice(start, end)
      .some((_, offset) =>
        input.phrasesAt(start + offset).some(({ word }) => word === w.twoDigitNumber),
      ),
  );
}
