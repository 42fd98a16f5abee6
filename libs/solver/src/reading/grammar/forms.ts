import { type Expr, literal, print, rational, rationalPower } from '@quaestio/verifier/internal';
import type { Wanted } from '../clause.js';
import { either, flag, optional, type Parser, rule, shared, table, words } from '../combinators.js';
import { unit } from './measures.js';
import { formula } from './notation.js';
import { count, numberInWords, ordinal, placeSize, radix } from './numbers.js';

const decimals = (places: number): Wanted | undefined =>
  places <= 30 ? { step: literal(rationalPower(rational(10), BigInt(-places))) } : undefined;

/** "to the nearest ten", "com duas casas decimais". */
export const precision: Parser<Wanted> = shared(() => {
  const step = either<Expr>(
    placeSize,
    table({ wholeNumber: literal(1) }),
    rule([numberInWords], literal),
    formula,
  );
  const level = either<Wanted>(
    rule(['the?', 'nearest', step], (size) => ({ step: size })),
    rule(['the?', step, 'nearest'], (size) => ({ step: size })),
    rule(['the?', placeSize, 'place?'], (size) => ({ step: size })),
    rule(
      [
        either(
          count,
          rule(['the', ordinal], (position) => position),
        ),
        'decimalPlaces',
      ],
      (places) => decimals(places),
    ),
    rule([count, 'significantFigures'], (figures) =>
      figures > 0 && figures <= 30 ? { figures } : undefined,
    ),
  );
  return rule(['rounded?', 'toPrecision', level], (form) => form);
});

export const notationForm = (): Parser<Wanted> =>
  table({
    decimalForm: { forms: ['decimal'] },
    fractionForm: { forms: ['fraction', 'simplest'] },
    mixedForm: { forms: ['mixed', 'simplest'] },
    percentForm: { forms: ['percent'] },
    scientificForm: { forms: ['scientific'] },
    simplestForm: { forms: ['simplest'] },
    degrees: { angle: 'degrees' },
    radians: { angle: 'radians' },
  });

/** How an answer is to be written: "as a decimal", "in cm", "to base 2", "to two decimal places". */
export const form: Parser<Wanted> = shared(() =>
  either<Wanted>(
    rule(['asForm', optional(words(['a', 'the'])), notationForm()], (_, wanted) => wanted),
    rule(['inTheForm', formula], (pattern) =>
      /^[ax] \+ (?:[by]\*i|i\*[by])$/.test(print(pattern)) ? { forms: ['expanded'] } : undefined,
    ),
    rule(['asForm', unit], (measure) => ({ unit: measure })),
    rule(['asForm', 'the?', radix, flag('numbers')], (base) => ({ radix: base })),
    table({
      intoPrimes: { primeFactors: true },
      intervalForm: { intervals: true },
      listForm: {},
      exactForm: {},
    }),
    precision,
  ),
);

/** A sentence about the answer: "Express your answer as a fraction." */
export const formInstruction: Parser<Wanted> = shared(() =>
  rule([['write', 'find', 'round', 'enter'], 'yourAnswer', form], (wanted) => wanted),
);
