import {
  absolute,
  binary,
  childrenOf,
  contains,
  exact,
  type Expr,
  isCall,
  isConstant,
  itemAt,
  negate,
  order,
  symbolsOf,
  unless,
  withoutSign,
} from '@quaestio/math';
import {
  different,
  doubting,
  equivalent,
  type Finding,
  isMatch,
  OTHER_VALUE,
  SAME_VALUE,
  undecided,
  wrongOnlyIn,
} from '../finding.js';
import { temperatureScalesIn } from '../question/asked.js';
import type { Setting } from '../setting.js';
import { ANY_FAILURE, compareFormulas, valueOf, withoutAddedConstant } from './formulas.js';
import { matchApproximately } from './rounding.js';

/** Signs after a number that an answer may leave out, as it may a unit. */
const MARKS = ['percent', 'degrees', '°C', '°F'];

export function matchScalars(expected: Expr, proposed: Expr, setting: Setting): Finding {
  if (isCall(expected, 'approximately')) {
    const findings = childrenOf(expected).map((each) => matchScalars(each, proposed, setting));
    return findings.find(isMatch) ?? itemAt(findings, 0);
  }
  if (isCall(proposed, 'approximately')) return matchWithEstimate(expected, proposed, setting);
  if (infinitySign(expected) || infinitySign(proposed)) {
    return infinitySign(expected) === infinitySign(proposed) ? SAME_VALUE : OTHER_VALUE;
  }
  const finding = matchValues(expected, proposed, setting);
  if (isMatch(finding) || setting.isStrict) return finding;
  return (
    matchUnmarked(expected, proposed, setting) ??
    matchAntiderivatives(expected, proposed, setting) ??
    finding
  );
}

export function infinitySign(expr: Expr): number {
  const size = withoutSign(expr);
  if (size.kind !== 'constant' || size.name !== 'infinity') return 0;
  return size === expr ? 1 : -1;
}

function matchValues(expected: Expr, proposed: Expr, setting: Setting): Finding {
  const sameness = compareFormulas(expected, proposed, setting.isStrict);
  if (sameness === 'equal') return SAME_VALUE;
  if (sameness === 'undecided') {
    return undecided('A value is undefined, too large, or beyond what can be compared exactly.');
  }
  return matchApproximately(expected, proposed, setting) ?? OTHER_VALUE;
}

/** `1/3 ≈ 0.33` is one answer only if its second half follows from its first. */
function matchWithEstimate(expected: Expr, proposed: Expr, setting: Setting): Finding {
  const [value, estimate] = [itemAt(childrenOf(proposed), 0), itemAt(childrenOf(proposed), 1)];
  const [byValue, byEstimate] = [
    matchScalars(expected, value, setting),
    matchScalars(expected, estimate, setting),
  ];
  if (isMatch(byEstimate)) return byEstimate;
  const loosely = { ...setting, tolerance: 0.1, absoluteTolerance: undefined };
  const isConsistent = isMatch(matchScalars(value, estimate, loosely));
  return isConsistent ? byValue : doubting(byValue, 'The answer gives two values that disagree.');
}

function markOf(expr: Expr): { mark?: string; bare: Expr } {
  const size = withoutSign(expr);
  if (size.kind !== 'call' || !MARKS.includes(size.name)) return { bare: expr };
  const bare = itemAt(size.args, 0);
  return { mark: size.name, bare: size === expr ? bare : negate(bare) };
}

function matchUnmarked(expected: Expr, proposed: Expr, setting: Setting): Finding | undefined {
  const [key, given] = [markOf(expected), markOf(proposed)];
  const mark = key.mark ?? given.mark;
  if (mark === undefined) return undefined;
  if (key.mark && given.mark && key.mark !== given.mark) {
    const isTemperature = [key.mark, given.mark].some((each) => each.startsWith('°'));
    const isLoose = isTemperature && [key.mark, given.mark].includes('degrees');
    if (!isLoose) return isTemperature ? undecided('The temperature scales differ.') : undefined;
  }
  const finding = matchValues(key.bare, given.bare, setting);
  if (!isMatch(finding)) return mark.startsWith('°') ? finding : undefined;
  if (missesScale(key.mark, given.mark, setting)) {
    return wrongOnlyIn('unit', 'The number is right, but the temperature scale is not.');
  }
  if (key.mark && given.mark) return finding;
  if (mark === 'degrees' && contains(key.bare, (node) => node.kind === 'constant')) {
    return different('One angle is in degrees and the other in radians.');
  }
  if (mark === 'percent' && isBelowOne(key.bare) && !setting.asks('percent')) {
    return undecided('The numbers are the same, but only one of them is a percentage.');
  }
  return equivalent('The numbers are equal, and one side leaves out the unit.');
}

/** Where the key names no scale, the answer's must be the question's. An angle has none. */
function missesScale(keyMark = '', givenMark = '', setting: Setting): boolean {
  if (keyMark.startsWith('°') || !givenMark.startsWith('°')) return false;
  const scales = temperatureScalesIn(setting.question);
  return scales.length > 0 ? !scales.includes(givenMark) : setting.asks('angle');
}

function isBelowOne(expr: Expr): boolean {
  const value = valueOf(expr);
  return !value || (unless(ANY_FAILURE, () => order(absolute(value), exact(1)) <= 0) ?? true);
}

function matchAntiderivatives(
  expected: Expr,
  proposed: Expr,
  setting: Setting,
): Finding | undefined {
  const [key, given] = [withoutAddedConstant(expected), withoutAddedConstant(proposed)];
  if (!key && !given) return undefined;
  const isIntegral = setting.asks('antiderivative');
  const hasCapital = [expected, proposed].every((expr) =>
    symbolsOf(expr).some((name) => /^[CK]$/.test(name)),
  );
  const gap = valueOf(binary(key ?? expected, '-', given ?? proposed));
  const isSame = compareFormulas(key ?? expected, given ?? proposed, false) === 'equal';
  if (!isSame && !(gap && isConstant(gap))) return undefined;
  return given && (isIntegral || (key && hasCapital))
    ? equivalent('The antiderivatives differ by a constant at most.')
    : undecided('The formulas differ only in what may be a constant of integration.');
}
