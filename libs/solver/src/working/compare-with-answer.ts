import { calculate, gradeAnswer } from '@quaestio/verifier';

export type Comparison = 'equal' | 'rounded' | 'different' | 'unknown';

/** One number, with at most a name, a currency and a unit around it: "x = R$ 1.500,50 por mês". */
const QUANTITY =
  /^(?:\p{L}+ ?[=≈] ?)?(?:\p{Lu}{0,2}\p{Sc} ?)?([-−]?\d+(?:[.,]\d+)*) ?(%?)(?: [\p{L}\p{Sc}°/ ²³]{1,40}|°\p{L}?|\p{Sc})?\.?$/u;

/** How a computed value stands to the answer that it is meant to explain. */
export function compareWithAnswer(value: string, answer: string, question: string): Comparison {
  const { verdict } = gradeAnswer({
    expected_answer: value,
    proposed_answer: answer,
    question,
    form: 'any',
  });
  if (verdict === 'equivalent') return 'equal';

  const signLast = answer.trim().replace(/^([-−])(\p{Lu}{0,2}\p{Sc} ?)/u, '$2$1');
  const [, numeral, percent] = QUANTITY.exec(signLast) ?? [];
  if (numeral === undefined) {
    // Words, or several values, may well follow from the calculation without being its result.
    const difference = calculate(`(${value}) - (${answer})`, { decimalMark: '.' });
    if (!difference.ok) return 'unknown';
    return difference.value === '0' ? 'equal' : 'different';
  }
  const values = percent ? [value, `100 * (${value})`] : [value];
  const comparisons = values.flatMap((each) => [
    compareWithNumeral(each, numeral, '.'),
    compareWithNumeral(each, numeral, ','),
  ]);
  return comparisons.find((comparison) => comparison !== 'different') ?? 'different';
}

function compareWithNumeral(value: string, numeral: string, decimalMark: '.' | ','): Comparison {
  const stated = calculate(numeral, { decimalMark });
  if (!stated.ok) return 'different';
  const isZero = (expression: string) => {
    const result = calculate(expression, { decimalMark: '.' });
    return result.ok && result.value === '0';
  };
  const gap = `abs((${value}) - (${stated.value}))`;
  if (isZero(gap)) return 'equal';
  const places = numeral.split(decimalMark)[1]?.length ?? 0;
  // The gap is at most half of the last decimal place.
  return places > 0 && isZero(`ceil(2 * 10^${places} * ${gap}) - 1`) ? 'rounded' : 'different';
}
