import { binary, call, type Expr, literal, spend } from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { count } from '../../grammar/numbers.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { flag, itself, phrase, repeated, rule } from '../../grammar/rule.js';
import { scalar } from '../../values/value.js';
import { countsAs } from './counting.js';
import { w } from './words.js';

/** The second route tries every numeral, so it bounds their length. */
const LONGEST = 5;

function byListing(digits: readonly number[], length: number, repeats: boolean): bigint {
  const extend = (written: readonly number[]): number => {
    if (written.length === length) return 1;
    spend(1);
    const mayFollow = (digit: number) =>
      (repeats || !written.includes(digit)) && (digit > 0 || written.length > 0);
    return digits.filter(mayFollow).reduce((sum, digit) => sum + extend([...written, digit]), 0);
  };
  return BigInt(extend([]));
}

/** No numeral begins with 0. */
function numeralsFrom(digits: number[], length: number, repeats: boolean): Expr | undefined {
  const areDigits = digits.every((digit) => digit <= 9) && new Set(digits).size === digits.length;
  if (!areDigits || length < 2 || length > LONGEST || (!repeats && length > digits.length))
    return undefined;
  const others = repeats
    ? binary(literal(digits.length), '^', literal(length - 1))
    : call('arrangements', literal(digits.length - 1), literal(length - 1));
  const shown = digits.join(', ');
  return defineOperation({
    name: 'numeralsFromDigits',
    takes: [],
    solve: () => scalar(binary(literal(digits.filter((digit) => digit > 0).length), '*', others)),
    check: (_, result, context) => countsAs(byListing(digits, length, repeats), result, context),
    wording: {
      en: `how many numbers of ${length} digits there are from ${shown}, ${repeats ? 'with' : 'without'} repetition`,
      pt: `quantos números de ${length} algarismos há com ${shown}, ${repeats ? 'com' : 'sem'} repetição`,
      es: `cuántos números de ${length} cifras hay con ${shown}, ${repeats ? 'con' : 'sin'} repetición`,
    },
  })();
}

/** "How many numbers of three different digits can be formed with 1, 2, 3 and 4?" It must say whether digits repeat. */
export function numeralQuestions(): Parser<Expr> {
  const kind = either(
    rule(
      [
        'numbers',
        ['of', common.with],
        count,
        flag(common.distinct),
        w.digits,
        flag(common.distinct),
      ],
      (length, before, after) => ({ length, isDistinct: before || after }),
    ),
    rule([count, '-', w.digits, 'numbers'], (length) => ({ length, isDistinct: false })),
  );
  const digits = repeated(count, [',', 'and', phrase(',', 'and')]);
  const manner = optional(rule([',?', table(w, { noRepeats: false, repeats: true })], itself));
  return rule(
    [
      common.howMany,
      kind,
      w.can,
      w.select,
      [w.using, phrase(w.using, 'the', w.digits)],
      digits,
      manner,
    ],
    ({ length, isDistinct }, given, repeats) => {
      const isClear = isDistinct ? !repeats : repeats !== undefined;
      return isClear ? numeralsFrom(given, length, repeats ?? false) : undefined;
    },
  );
}
