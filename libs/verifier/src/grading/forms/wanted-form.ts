import type { AnswerForm } from '@quaestio/contracts';
import {
  asRational,
  call,
  childrenOf,
  type Expr,
  hasForm,
  isBinary,
  isCall,
  isWhole,
  mapChildren,
  nodesOf,
  print,
  unless,
  withConstants,
  withoutSign,
} from '@quaestio/math';
import { type Finding, isMatch, wrongOnlyIn } from '../finding.js';
import { ANY_FAILURE, valueOf } from '../matching/formulas.js';
import { isSetNotation } from '../matching/real-sets.js';
import type { Answer } from '../reading/answer.js';
import type { Setting } from '../setting.js';
import { isBareExercise } from './echo.js';
import { factorsOf, isFactored } from './factored.js';

function scalarsOf(expr: Expr): Expr[] {
  const isContainer = ['list', 'matrix', 'relation'].includes(expr.kind) || isSetNotation(expr);
  if (isContainer) return childrenOf(expr).flatMap(scalarsOf);
  return expr.kind === 'symbol' || isCall(expr, 'approximately') ? [] : [expr];
}

const scalarsIn = ({ parts }: Answer) => parts.flatMap(({ value }) => scalarsOf(value));

/** x^(1/3) is how a cube root is typed. */
function withRootSigns(expr: Expr): Expr {
  const inner = mapChildren(expr, withRootSigns);
  const [base, exponent] = isBinary(inner, '^') ? childrenOf(inner) : [];
  const [top, degree] = exponent && isBinary(exponent, '/') ? childrenOf(exponent) : [];
  return base && degree && top?.kind === 'number' && top.value.equals(1)
    ? call('root', base, degree)
    : inner;
}

/** How much is written: fewer signs and smaller numbers are simpler. */
function sizeOf(expr: Expr): { signs: number; numbers: number } {
  const nodes = nodesOf(withRootSigns(expr)).filter(({ kind }) => kind !== 'negate');
  const sizes = nodes.map((node) => (node.kind === 'number' ? Math.abs(node.value.valueOf()) : 0));
  return { signs: nodes.length, numbers: sizes.reduce((a, b) => a + b) };
}

/** A key need not be in the normal form, and an answer need be no simpler than its key. */
function isAsSimpleAs(written: Expr, key: Expr): boolean {
  const [ours, theirs] = [sizeOf(written), sizeOf(key)];
  return ours.signs <= theirs.signs && ours.numbers <= theirs.numbers;
}

const isPowerOfANumber = (expr: Expr) =>
  isBinary(expr, '^') &&
  childrenOf(expr).every(
    (part) => part.kind === 'number' && isWhole(part.value) && part.value.n > 1n,
  );

/** 7.071 is not 5√2 simplified. */
function isEstimateOf(written: Expr, key: Expr): boolean {
  const value = written.kind === 'number' ? valueOf(key) : undefined;
  return value !== undefined && asRational(value) === undefined;
}

function isIn(form: AnswerForm, written: Expr, key: Expr | undefined): boolean {
  if (form === 'any') return true;
  if (form === 'factored') return isFactored(written, key ?? written);
  const size = withoutSign(written);
  if (form === 'decimal' && size.kind === 'number' && size.spelling?.style === 'scientific')
    return false;
  if (form === 'simplest' && key && isEstimateOf(size, key)) return false;
  if (unless(ANY_FAILURE, () => hasForm(withConstants(written), form)) ?? true) return true;
  return (
    form === 'simplest' &&
    key !== undefined &&
    (isAsSimpleAs(written, key) ||
      (isPowerOfANumber(written) && key.kind === 'number' && key.value.n > 100n))
  );
}

const isArithmetic = (expr: Expr) =>
  (isBinary(withoutSign(expr), '+', '-', '*', '/') || isCall(withoutSign(expr), 'sqrt')) &&
  !isIn('worked', expr, undefined);

function isPlainNumber(expr: Expr): boolean {
  const size = withoutSign(expr);
  return (isBinary(size, '/') ? childrenOf(size) : [size]).every(({ kind }) => kind === 'number');
}

/** A form that the question names counts only if the key has it, which shows that it was meant of the answer. */
function formsWanted(keys: Expr[], answers: Expr[], setting: Setting): AnswerForm[] {
  const { demanded, isStrict, namedForms, question } = setting;
  if (demanded.form) return [demanded.form];
  const suitsKey = (form: AnswerForm) =>
    form === 'factored'
      ? keys.every((key) => factorsOf(key).length > 1 && !isBinary(withoutSign(key), '/'))
      : keys.every((key) => isIn(form, key, key));
  const named = keys.length === 0 ? [] : namedForms().filter(suitsKey);
  if (named.length > 0) return named;
  const isLeftUndone =
    answers.some(isArithmetic) && keys.every(isPlainNumber) && isBareExercise(question);
  return isStrict || isLeftUndone ? ['worked'] : [];
}

function placesOf(written: Expr): number | undefined {
  const size = withoutSign(written);
  const [inner] = isCall(size, 'percent', 'degrees', '°C', '°F') ? childrenOf(size) : [];
  if (inner) return placesOf(inner);
  if (size.kind !== 'number' || size.spelling?.style === 'scientific') return undefined;
  return isWhole(size.value) ? 0 : size.value.toString().split('.')[1]?.length;
}

function missesRounding(keys: Expr[], answers: Expr[], { demanded, places }: Setting): boolean {
  const wanted = demanded.form === 'any' ? demanded.places : places();
  const isRounded = (value: Expr) => (placesOf(value) ?? Infinity) <= (wanted ?? Infinity);
  if (wanted === undefined || answers.every(isRounded)) return false;
  return demanded.places !== undefined || keys.every(isRounded);
}

/** A match that stands only if the answer is written as the caller or the question wants. */
export function inWantedForm(
  finding: Finding,
  key: Answer,
  given: Answer,
  setting: Setting,
): Finding {
  if (!isMatch(finding)) return finding;
  const [keys, answers] = [scalarsIn(key), scalarsIn(given)];
  if (missesRounding(keys, answers, setting)) {
    return wrongOnlyIn(
      'rounding',
      `The value is right, but it is not rounded to ${setting.places()} decimal places.`,
    );
  }
  const forms = formsWanted(keys, answers, setting);
  const keyFor = (answer: Expr, at: number) =>
    keys.find((one) => print(one) === print(answer)) ??
    (keys.length === answers.length ? keys[at] : undefined);
  // Where the simplest form is demanded, a key that could be reduced excuses nothing.
  const modelFor = (answer: Expr, at: number) =>
    setting.demanded.form === 'simplest' && isBinary(withoutSign(answer), '/')
      ? undefined
      : keyFor(answer, at);
  const missed = forms.find(
    (form) => !answers.every((answer, at) => isIn(form, answer, modelFor(answer, at))),
  );
  if (missed)
    return {
      ...wrongOnlyIn('form', `The value is right, but it is not in ${missed} form.`),
      form: missed,
    };
  return forms[0] && forms[0] !== 'any' ? { ...finding, form: forms[0] } : finding;
}
