import { binary, contains, type Expr, hasUnit, isCall, isConstant, print } from '@quaestio/math';
import { doubting, type Finding, isMatch, wrongOnlyIn } from '../finding.js';
import { unitsIn } from '../question/asked.js';
import type { Part } from '../reading/answer.js';
import type { Setting } from '../setting.js';
import { isListed } from '../vocabulary.js';
import { valueOf } from './formulas.js';

export const isSameUnit = (a?: Expr, b?: Expr): boolean => JSON.stringify(a) === JSON.stringify(b);

export function areConvertible(a: Expr, b: Expr): boolean {
  const factor = valueOf(binary(a, '/', b));
  return factor !== undefined && !hasUnit(factor) && isConstant(factor);
}

/** A bare key is in the unit that its question asks for. */
export function withAskedUnit(key: Part, given: Part, setting: Setting): Part {
  const unit = given.unit && !key.unit && !key.noun ? setting.counted().unit : undefined;
  // "How many miles does she run each day?" may be answered in miles a day.
  const isRateOfIt =
    given.unit?.kind === 'binary' &&
    isSameUnit(given.unit.left, unit) &&
    given.unit.operator === '/';
  return unit ? { ...key, unit: isRateOfIt ? given.unit : unit } : key;
}

/** What the question says against the unit of an answer that matches otherwise. */
export function inAskedUnit(finding: Finding, key: Part, given: Part, setting: Setting): Finding {
  if (
    !key.unit &&
    given.unit &&
    print(given.unit).endsWith('[K]') &&
    !/\bK\b|kelvin/i.test(setting.question)
  ) {
    return doubting(finding, 'The numbers are equal, but K may stand for a thousand.');
  }
  const isPercent = isCall(given.value, 'percent') && !isCall(key.value, 'percent');
  if (!isMatch(finding) || setting.question === '' || !(given.unit ?? isPercent)) return finding;
  const { unit: asked, words } = setting.counted();
  if (key.unit) {
    const isOther = isSameUnit(key.unit, asked) && !isSameUnit(given.unit, asked);
    return isOther && asked && setting.demanded.form !== 'any' && !isEqualUnit(given.unit, asked)
      ? wrongOnlyIn('unit', `The quantity is right, but it is asked for in ${print(asked)}.`)
      : finding;
  }
  const countsThings = words.some((word) => isListed(word, 'things')) && !setting.asks('percent');
  if (countsThings && !asked) {
    return doubting(finding, 'The numbers are equal, but the question asks for a count.');
  }
  return given.unit && hasRival(given.unit, setting.question)
    ? doubting(finding, 'The numbers are equal, but the key may be in another unit.')
    : finding;
}

function isEqualUnit(a: Expr | undefined, b: Expr): boolean {
  return a !== undefined && valueOf(binary(a, '-', b))?.numerator.length === 0;
}

/** The question has another unit of the same kind, and a bare key does not say which it is in. */
function hasRival(unit: Expr, question: string): boolean {
  const rivals = unitsIn(question);
  return contains(
    unit,
    (own) =>
      own.kind === 'unit' &&
      rivals.some((other) => !isSameUnit(own, other) && areConvertible(own, other)),
  );
}
