import {
  binary,
  contains,
  type Expr,
  hasUnit,
  isCall,
  isConstant,
  literal,
  print,
} from '@quaestio/math';
import { doubting, type Finding, isMatch, wrongOnlyIn } from '../finding.js';
import { dimensionAskedIn, requestIn, temperatureScalesIn, unitsIn } from '../question/asked.js';
import type { Part } from '../reading/answer.js';
import type { Setting } from '../setting.js';
import { isListed } from '../vocabulary.js';
import { containing, exactly, foldInPlace } from '../words.js';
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
  if (!key.unit && !key.noun && isInUnaskedCents(given, setting)) {
    return doubting(finding, 'The numbers are equal, but the key may not be in cents.');
  }
  const isPercent = isCall(given.value, 'percent') && !isCall(key.value, 'percent');
  if (!isMatch(finding) || setting.question === '' || !(given.unit ?? isPercent)) return finding;
  const { unit: asked, words } = setting.counted();
  if (key.unit) {
    const isOther =
      (isCompound(given) && !isCompound(key)) ||
      (asked && !isSameUnit(given.unit, asked) && !isEqualUnit(given.unit, asked));
    return asked && isOther && isSameUnit(key.unit, asked) && setting.demanded.form !== 'any'
      ? wrongOnlyIn('unit', `The quantity is right, but it is asked for in ${print(asked)}.`)
      : finding;
  }
  if (isPercent && wantsAMeasure(setting.question)) {
    return doubting(finding, 'The numbers are equal, but the question asks for no percentage.');
  }
  if (given.unit && missesDimension(given.unit, setting.question)) {
    return wrongOnlyIn('unit', 'The number is right, but its unit does not measure what is asked.');
  }
  const countsThings = words.some((word) => isListed(word, 'things')) && !setting.asks('percent');
  if (countsThings && !asked) {
    return doubting(finding, 'The numbers are equal, but the question asks for a count.');
  }
  return given.unit &&
    (hasRival(given.unit, setting.question) || isForeign(given.unit, setting.question))
    ? doubting(finding, 'The numbers are equal, but the key may be in another unit.')
    : finding;
}

/** "2 h 30 min". */
const isCompound = ({ value }: Part) => contains(value, ({ kind }) => kind === 'unit');

function missesDimension(unit: Expr, question: string): boolean {
  const power = dimensionAskedIn(question);
  const metre: Expr = { kind: 'unit', name: 'm' };
  // Gallons and cups measure a volume too, but do not convert to litres.
  const isCapacity = power === 3 && areConvertible(unit, { kind: 'unit', name: 'cup' });
  return (
    power !== undefined && !isCapacity && !areConvertible(unit, binary(metre, '^', literal(power)))
  );
}

const isCurrency = (unit: Expr) => unit.kind === 'unit' && /[$€£]/.test(unit.name);

const CENTS = exactly('cents');

/** Beside a sum of money, "450 cents" is in hundredths of its currency. */
export function inCurrencyOf(other: Part, part: Part): Part {
  const isMoney = other.unit !== undefined && isCurrency(other.unit);
  return isMoney && !part.unit && !part.scale && CENTS.test(part.noun ?? '')
    ? { ...part, noun: undefined, unit: other.unit, scale: -2 }
    : part;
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

/** The question has units of its own, and the answer brings in another. */
function isForeign(unit: Expr, question: string): boolean {
  const used = unitsIn(question);
  const mayBeMoney = !used.some(isCurrency) && ASKS_AMOUNT.test(foldInPlace(question));
  const isUsed = (own: Expr) =>
    used.some((other) => isSameUnit(own, other)) ||
    (own.kind === 'unit' && isCurrency(own) && (question.includes(own.name) || mayBeMoney));
  return hasMeasures(question) && contains(unit, (own) => own.kind === 'unit' && !isUsed(own));
}

const hasMeasures = (question: string) =>
  unitsIn(question).length > 0 || temperatureScalesIn(question).length > 0;

const ASKS_AMOUNT = containing('asksAmount');
const ASKS_PROPORTION = containing('percent', 'asksProportion');

function wantsAMeasure(question: string): boolean {
  const request = foldInPlace(requestIn(question));
  return hasMeasures(question) && !ASKS_PROPORTION.test(request) && !request.includes('%');
}

function isInUnaskedCents({ noun = '' }: Part, { question, vocabulary }: Setting): boolean {
  return CENTS.test(noun) && !vocabulary.lends(noun) && unitsIn(question).some(isCurrency);
}
