import {
  binary,
  type Expr,
  isCall,
  literal,
  mapChildren,
  print,
  relation,
  substitute,
  symbol,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import {
  doubting,
  equivalent,
  type Finding,
  isMatch,
  SAME_VALUE,
  undecided,
  wrongOnlyIn,
} from '../finding.js';
import { unknownAskedIn } from '../question/asked.js';
import { powerOfTen } from '../reading/measure.js';
import type { Part } from '../reading/answer.js';
import type { Setting } from '../setting.js';
import { NOT_SOLVED, wantsSolved } from './alternatives.js';
import { underSameWords } from './labels.js';
import { matchStructures } from './structures.js';
import { areConvertible, inAskedUnit, inCurrencyOf, isSameUnit, withAskedUnit } from './units.js';

/** Compares two single values, with their names, units and nouns. */
export function matchParts(expected: Part, proposed: Part, setting: Setting): Finding {
  // A question that asks for a unit, or for so many cents, wants no conversion.
  const mayConvert =
    (expected.noun ?? proposed.noun) &&
    !setting.counted().unit &&
    setting.counted().words.length === 0;
  const [key, given] = mayConvert
    ? [inCurrencyOf(proposed, expected), inCurrencyOf(expected, proposed)]
    : [expected, proposed];
  if (key.value.kind === 'relation' || given.value.kind === 'relation') {
    return underSameWords(matchStatements(key, given, setting), [key, given], setting);
  }
  const renamed = { ...given, value: withKeysParameters(key.name, given) };
  const measured = withAskedUnit(key, given, setting);
  const finding = inAskedUnit(
    matchQuantities(measured, renamed, setting),
    measured,
    given,
    setting,
  );
  if (key.name && given.name && nameOf(key.name) !== nameOf(given.name)) {
    const asEquations = matchStatements(key, given, setting);
    return isMatch(asEquations) && !key.unit && !given.unit
      ? asEquations
      : doubting(finding, 'The values are equal, but they are given to different unknowns.');
  }
  return namesAnotherUnknown(key, given, setting)
    ? doubting(finding, 'The values are equal, but the question asks for another unknown.')
    : underSameWords(finding, [key, given], setting);
}

function namesAnotherUnknown(key: Part, { name }: Part, { question }: Setting): boolean {
  if (key.name || name?.kind !== 'symbol') return false;
  const asked = unknownAskedIn(question);
  return (
    asked !== undefined &&
    asked !== name.name &&
    new RegExp(`(?<!\\p{L})${name.name.charAt(0)} ?[-+=]`, 'u').test(question)
  );
}

export function nameOf(name: Expr): string {
  if (name.kind !== 'apply' || name.args.some(({ kind }) => kind !== 'symbol')) return print(name);
  // y and f(x) name the same curve.
  return name.name === 'f' && name.primes === 0 ? 'y' : name.name + "'".repeat(name.primes);
}

/** `f(m) = 2m` defines the function that `f(n) = 2n` does. */
function withKeysParameters(keyName: Expr | undefined, { name, value }: Part): Expr {
  if (keyName?.kind !== 'apply' || name?.kind !== 'apply') return value;
  const pairs = name.args.flatMap((parameter, index): [string, Expr][] => {
    const other = keyName.args[index];
    return parameter.kind === 'symbol' && other?.kind === 'symbol' ? [[parameter.name, other]] : [];
  });
  const isCaptured = symbolsOf(value).some(
    (each) => symbolsOf(keyName).includes(each) && !symbolsOf(name).includes(each),
  );
  return isCaptured ? value : substitute(value, new Map(pairs));
}

function matchStatements(key: Part, given: Part, setting: Setting): Finding {
  const statementOf = ({ name, value }: Part, other: Part) => {
    if (name) return relation(name, '=', value);
    // A bare formula in x answers for the curve y = f(x).
    const isCurve = symbolsOf(value).join() === 'x' && symbolsOf(other.value).includes('y');
    return value.kind !== 'relation' && isCurve ? relation(symbol('y'), '=', value) : value;
  };
  const finding = matchStructures(statementOf(key, given), statementOf(given, key), setting);
  const isSolved = key.name !== undefined && symbolsOf(key.value).length === 0;
  if (isSolved && !given.name && wantsSolved(setting)) {
    return doubting(finding, NOT_SOLVED);
  }
  return isSameUnit(key.unit, given.unit)
    ? finding
    : doubting(finding, 'The relations are the same, but their units are not.');
}

const scaled = ({ value, scale }: Part) => (scale ? binary(value, '*', powerOfTen(scale)) : value);

function matchQuantities(key: Part, given: Part, setting: Setting): Finding {
  if (key.unit && given.unit) return matchConverted(key, key.unit, given, given.unit, setting);
  if ([key, given].some(({ unit }) => unit?.kind === 'number'))
    return matchRadians(key, given, setting);
  const finding = matchStructures(scaled(key), scaled(given), setting);
  if (
    [key, given].some(
      ({ unit, noun, value }) => !unit && (noun ?? isCall(value, 'percent', 'degrees', '°C', '°F')),
    ) &&
    (key.unit ?? given.unit)
  ) {
    return doubting(finding, 'The numbers are equal, but they measure different things.');
  }
  if (!key.unit && !given.unit) {
    return setting.isStrict && key.noun !== given.noun
      ? doubting(finding, 'The numbers are equal, but the words with them differ.')
      : finding;
  }
  if (finding === SAME_VALUE) {
    return setting.isStrict
      ? { ...undecided('The numbers are equal, but only one has a unit.'), fault: 'unit' }
      : equivalent('The numbers are equal, and one side leaves out the unit.');
  }
  if (isMatch(finding)) return finding;
  // What looked like a unit may be a variable, as in `2 m` against `m + m`.
  const asProduct = (part: Part) =>
    part.unit ? binary(scaled(part), '*', asLetters(part.unit)) : scaled(part);
  const byLetters = matchStructures(asProduct(key), asProduct(given), setting);
  return isMatch(byLetters) ? byLetters : finding;
}

/** Against radians, a degree sign is converted and never left out. */
function matchRadians(key: Part, given: Part, setting: Setting): Finding {
  const converted = ({ value }: Part) =>
    isCall(withoutSign(value), 'degrees', 'percent', '°C', '°F')
      ? binary(value, '+', literal(0))
      : value;
  return matchStructures(converted(key), converted(given), setting);
}

function asLetters(unit: Expr): Expr {
  if (unit.kind === 'unit' || unit.kind === 'symbol')
    return symbol(unit.name.replace(/[[\]]/g, ''));
  return mapChildren(unit, asLetters);
}

function matchConverted(
  key: Part,
  keyUnit: Expr,
  given: Part,
  givenUnit: Expr,
  setting: Setting,
): Finding {
  const byNumber = matchStructures(scaled(key), scaled(given), setting);
  if (isSameUnit(keyUnit, givenUnit)) return byNumber;
  const otherUnit =
    isMatch(byNumber) && wrongOnlyIn('unit', 'The number is right, but the units differ.');
  if (!areConvertible(givenUnit, keyUnit)) {
    return otherUnit || undecided('The units do not convert to each other.');
  }
  const converted = binary(scaled(given), '*', binary(givenUnit, '/', keyUnit));
  const finding = matchStructures(scaled(key), converted, setting);
  if (finding === SAME_VALUE)
    return equivalent('The quantities are equal once the units are converted.');
  return isMatch(finding) ? finding : otherUnit || finding;
}
