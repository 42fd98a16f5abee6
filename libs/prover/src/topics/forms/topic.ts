import {
  type Expr,
  hasForm,
  isWhole,
  literal,
  print,
  rational,
  rationalPower,
  withoutSign,
} from '@quaestio/math';
import { wants } from '../../answers/style.js';
import type { Wanted } from '../../core/asked.js';
import { askValue, type Clause, wanted } from '../../core/clause.js';
import { defineMention } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { type Label, pointer } from '../../grammar/labels.js';
import { formula } from '../../grammar/notation.js';
import { count, numberInWords, ordinal, placeSize } from '../../grammar/numbers.js';
import { either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Change, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { hasSymbol, isNumeral, isPlainFraction } from '../../values/terms.js';
import { simplified } from '../algebra/operations.js';
import { nearestInteger, roundedOperand, truncated } from './operations.js';
import { w } from './words.js';

const { term } = slots;

const toPlaces = (places: number): Wanted['rounding'] =>
  places <= 30 ? { step: literal(rationalPower(rational(10), BigInt(-places))) } : undefined;

type Rounding = NonNullable<Wanted['rounding']>;

/** "the nearest ten", "duas casas decimais": words that can only mean a rounding. */
const plainLevel: Parser<Rounding> = shared(() => {
  const step = either<Expr>(
    placeSize,
    table(w, { wholeNumber: literal(1) }),
    rule([numberInWords], (size) => literal(size)),
    rule([formula], (size) => (size.kind === 'number' || isPlainFraction(size) ? size : undefined)),
  );
  return either<Rounding>(
    rule(['the?', w.nearest, step], (size) => ({ step: size })),
    rule(['the?', step, w.nearest], (size) => ({ step: size })),
    rule(['the?', placeSize, 'place'], (size) => ({ step: size })),
    rule([either(count, rule(['the', ordinal], itself)), w.decimalPlaces], toPlaces),
    rule([count, w.significantFigures], (figures) =>
      figures > 0 && figures <= 30 ? { figures } : undefined,
    ),
  );
});

/** After a word for rounding, a bare place will do. Elsewhere "a la décima" is a power. */
const precision: Parser<Wanted> = shared(() => {
  const level = either(
    plainLevel,
    rule(['the?', placeSize], (step): Rounding => ({ step })),
  );
  return rule([[w.toPrecision, phrase(w.rounded, w.toPrecision)], level], (rounding) => ({
    rounding,
  }));
});

/** "to the nearest ten", "rounded to tenths". */
const roundingForm = (): Parser<Wanted> =>
  either<Wanted>(
    rule([w.toPrecision, plainLevel], (rounding) => ({ rounding })),
    rule([[w.rounded, common.round, phrase(common.round, 'yourAnswer')], precision], itself),
  );

const notationForm: Parser<Wanted> = shared(() =>
  either<Wanted>(
    table(w, {
      decimalForm: { forms: ['decimal'] },
      fractionForm: { forms: ['fraction', 'simplest'] },
      improperForm: { forms: ['fraction', 'simplest'], isImproper: true },
      mixedForm: { forms: ['mixed', 'simplest'] },
      scientificForm: { forms: ['scientific'] },
    }),
    table(common, {
      percentForm: { forms: ['percent'] },
      simplestForm: { forms: ['simplest'] },
      degrees: { angle: 'degrees' },
      radians: { angle: 'radians' },
    }),
  ),
);

/** "The percentage of 50" lacks its rate, and "the decimal equivalent of 101" its base. */
function converted(how: Wanted, number: Expr): Clause[] | undefined {
  const isWholeNumeral = number.kind === 'number' && isWhole(number.value);
  const isDecimalAlready = number.kind === 'number' && wants(how, 'decimal');
  const lacksRate = wants(how, 'percent') && !isNumeral(number) && !isPlainFraction(number);
  const converts =
    how.forms && (wants(how, 'scientific') || !(isWholeNumeral || isDecimalAlready || lacksRate));
  return converts && !hasSymbol(number) ? [...askValue(number), wanted(how)] : undefined;
}

function asking(expr: Expr, how: Wanted): Clause[] {
  const isSimplifying =
    hasSymbol(expr) && (how.positiveExponents ?? how.forms?.join() === 'simplest');
  return [...askValue(isSimplifying ? simplified(expr) : expr), wanted(how)];
}

/** Of any other number, "standard notation" may mean the scientific one. */
const outOfScientific = (number: Expr) =>
  hasForm(withoutSign(number), 'scientific') ? asking(number, { forms: ['decimal'] }) : undefined;

const mayBeRounded = defineMention('mayBeRounded', '"to the tenth" may raise a number or round it');

const WITH_POSITIVE_EXPONENTS: Wanted = { positiveExponents: true };

const inScientificNotation = () =>
  rule([common.asForm, w.scientificForm], (): Wanted => ({ forms: ['scientific'] }));

function grammar(): Offer[] {
  const named = rule(
    [
      request,
      'the',
      either(
        rule([w.representation, notationForm], itself),
        rule([notationForm, w.representation], itself),
        notationForm,
      ),
    ],
    itself,
  );
  const instruction = (name: Label | undefined, how: Wanted) =>
    onFormula(name, (shown) => (how.radix ? undefined : asking(shown, how)));
  return [
    slots.form.add(
      rule([common.asForm, maybe(['a', 'the']), notationForm], itself),
      rule([common.asForm, 'the?', w.binomialForm], (): Wanted => ({ forms: ['expanded'] })),
      rule([common.inTheForm, formula], (pattern): Wanted | undefined =>
        /^[ax] \+ (?:[by]\*i|i\*[by])$/.test(print(pattern)) ? { forms: ['expanded'] } : undefined,
      ),
      table(w, {
        intervalForm: { intervals: true },
        exactForm: { exact: true },
        positiveExponents: WITH_POSITIVE_EXPONENTS,
        usingDigits: { forms: ['decimal'] },
      }),
      rule(['yourAnswer', w.mustHave], () => WITH_POSITIVE_EXPONENTS),
      roundingForm(),
    ),
    slots.suffix.add(
      rule(
        [w.toPrecision, 'the', placeSize],
        (step): Change =>
          (number) =>
            mayBeRounded(number, step),
      ),
      rule([w.rounded, precision], ({ rounding }): Change | undefined =>
        rounding && 'step' in rounding
          ? (number) => (isNumeral(number) ? roundedOperand(number, rounding.step) : undefined)
          : undefined,
      ),
    ),
    slots.instruction.add(
      rule([common.write, optional(pointer), slots.form], instruction),
      rule([common.find, optional(pointer), inScientificNotation()], instruction),
      rule(
        [
          common.write,
          optional(pointer),
          inScientificNotation(),
          [',', 'and'],
          common.find,
          { parse: optional(phrase('and', common.simplify).parse) },
        ],
        instruction,
      ),
      rule(
        [
          common.round,
          perhaps(w.byRounding),
          optional(pointer),
          precision,
          perhaps(w.byRounding),
          optional(pointer),
        ],
        (name, how, again) => instruction(name ?? again, how),
      ),
      rule([w.truncate, optional(pointer), precision], (name, { rounding }) =>
        rounding && 'step' in rounding
          ? onFormula(name, (shown) => askValue(truncated(shown, rounding.step)))
          : undefined,
      ),
      rule([common.round, optional(pointer), 'and', roundingForm()], instruction),
      rule([common.write, optional(pointer), common.asForm, w.standardNotation], (name) =>
        onFormula(name, outOfScientific),
      ),
    ),
    slots.asking.add(
      rule([common.write, term, slots.form], asking),
      rule([common.write, formula, common.asForm, w.standardNotation], outOfScientific),
      rule([common.write, slots.form, ':?', term], (how, expr) =>
        how.radix && isNumeral(expr) ? asking(expr, how) : undefined,
      ),
      rule([common.round, term, precision], asking),
      rule([w.truncate, term, precision], (number, { rounding }) =>
        rounding && 'step' in rounding ? askValue(truncated(number, rounding.step)) : undefined,
      ),
      rule([named, ['of', common.equalTo, ':'], formula], converted),
      rule([request, 'the', w.generatingFraction, 'of', term], (number) =>
        asking(number, { forms: ['fraction', 'simplest'] }),
      ),
      rule(
        [[common.what, common.whatIs], 'the?', w.wholeNumber, 'is?', common.closest, term],
        (number) => askValue(nearestInteger(number)),
      ),
    ),
  ];
}

export const formsTopic: Topic = { words: w, grammar };
