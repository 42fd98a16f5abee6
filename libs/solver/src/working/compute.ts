import { calculate, decimalText, rational, terminatingPlaces } from '@quaestio/math';

export interface Computed {
  expression: string;
  /** Exact, and with no decimal mark that a question's language could read another way. */
  value: string;
}

const MAX_CHARS = 2000;
const STEP_BREAK = /[\n;]|[.,]\s+(?![^()]*\))/;
const CURRENCY = /(?:R|US)?\\?\p{Sc}/gu;
/** The words after a number, up to an operator: "miles", "eggs per day", "(the tip)". */
const LABEL =
  /(?<=\d)[ /](?!pi\b)(?:\p{L}{2}[\p{L} /]*?|\(\p{L}{3}[\p{L} ]*\))(?= [-+*/×÷]|\)|$)/gu;
const BARE_NUMBER = /^[\s(+\-−]*[\d.,]+[\s)]*$/;

/**
 * Computes a model's calculation. Asked for one expression, models also write "3 pens * $4 = $12" or
 * several steps; the last step is the one that gives the answer.
 */
export function compute(calculation: string): Computed | undefined {
  if (calculation.length > MAX_CHARS) return undefined;
  const steps = calculation.replace(CURRENCY, '').split(STEP_BREAK);
  const sides = steps.findLast((step) => step.trim() !== '')?.split(/[=≈]/) ?? [];
  const computed = sides
    .map((side) => side.trim().replace(/\.$/, '').replace(LABEL, ''))
    .filter((expression) => !BARE_NUMBER.test(expression))
    .map((expression) => ({ expression, value: valueOf(expression) }))
    .filter((side): side is Computed => side.value !== undefined);
  return isRunningTotal(computed) ? computed.at(-1) : computed[0];
}

/** In "3 * 4 = 12 + 5 = 17", each side goes on from the value of the one before. */
function isRunningTotal([first, second]: Computed[]): boolean {
  return first !== undefined && second?.expression.match(/^[\d.]+/)?.[0] === asDecimal(first.value);
}

/** A decimal point was asked for, but a model that thinks in Portuguese may write a comma. */
function valueOf(expression: string): string | undefined {
  for (const decimalMark of ['.', ','] as const) {
    const result = calculate(expression, { decimalMark });
    if (result.ok) return result.value;
  }
  return undefined;
}

/** 4.875 reads better than 39/8, and is as exact. */
export function asDecimal(value: string): string {
  const [, numerator, denominator] = /^(-?\d+)\/(\d+)$/.exec(value) ?? [];
  if (numerator === undefined || denominator === undefined) return value;
  const fraction = rational(BigInt(numerator), BigInt(denominator));
  const places = terminatingPlaces(fraction);
  return places === undefined ? value : decimalText(fraction, places);
}
