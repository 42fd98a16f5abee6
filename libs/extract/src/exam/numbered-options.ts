import type { Line, Role } from '../layer/line.js';
import { headingMark } from './heading-marks.js';

interface Numbered {
  row: number;
  value: number;
  indent: number | undefined;
}

const OPTION_COUNTS = [4, 5, 3];
const LEAST_QUESTIONS = 5;
/** How many stray numbers, at the start of a wrapped line, may stand among one question's options. */
const MOST_STRAYS = 2;
const LARGEST_GAP = 3;

/**
 * Where questions and options are numbered alike, as in "7." and then "1." to "4.", gives each of
 * their lines its role. What shows it is a number that counts up before each run of options.
 */
export function withNumberedOptions(lines: readonly Line[]): Line[] {
  if (lines.some(({ role }) => role === 'question')) return [...lines];
  const marks = lines.map(({ text, isCode }) => (isCode ? undefined : headingMark(text)));
  for (const style of ['1.', '1)']) {
    const numbers = marks.flatMap((mark, row) =>
      mark?.style === style ? { row, value: mark.value, indent: lines[row]?.indent } : [],
    );
    const [best = []] = OPTION_COUNTS.map((count) => questionsIn(numbers, count)).sort(
      (one, other) => other.flat().length - one.flat().length,
    );
    if (best.length < LEAST_QUESTIONS || best.flat().length < numbers.length * 0.7) continue;
    const roles = new Map<number, Role>(
      best.flatMap((rows) =>
        rows.map(({ row }, index) => [row, index === 0 ? 'question' : 'option'] as const),
      ),
    );
    markSkipped(best, numbers, roles);
    return lines.map((line, row) => ({ ...line, role: roles.get(row) ?? line.role }));
  }
  return [...lines];
}

/** Each question's number, followed by those of its options. */
function questionsIn(numbers: readonly Numbered[], count: number): Numbered[][] {
  const questions: Numbered[][] = [];
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at] as Numbered;
    const step = number.value - (questions.at(-1)?.[0]?.value ?? number.value - 1);
    const isNext = (step >= 1 && step <= LARGEST_GAP) || (number.value === 1 && step < 0);
    const options = optionsAfter(
      numbers,
      at,
      count,
      isNext && questions.length > 0 ? MOST_STRAYS : 0,
    );
    if (!options || (!isNext && questions.length > 1 && number.value <= count)) continue;
    questions.push([number, ...options]);
    at = numbers.indexOf(options.at(-1) as Numbered, at);
  }
  return questions;
}

function optionsAfter(
  numbers: readonly Numbered[],
  at: number,
  count: number,
  strays: number,
): Numbered[] | undefined {
  const options: Numbered[] = [];
  const own = numbers[at]?.value ?? 0;
  for (const number of numbers.slice(at + 1, at + 1 + count + strays)) {
    const isHanging = (number.indent ?? 0) > (options.at(-1)?.indent ?? Infinity) + 1;
    if (
      number.value === options.length + 1 &&
      (!isHanging || number.value !== numbers[numbers.indexOf(number, at) + 1]?.value)
    )
      options.push(number);
    else if (number.value === own + 1 && own >= count) return undefined;
    if (options.length === count) return options;
  }
  return undefined;
}

/** A question whose options are pictures, or fewer, still stands between its neighbours. */
function markSkipped(
  questions: readonly Numbered[][],
  numbers: readonly Numbered[],
  roles: Map<number, Role>,
): void {
  questions.forEach((rows, index) => {
    const [from, to] = [rows.at(-1)?.row ?? 0, questions[index + 1]?.[0]?.row ?? Infinity];
    let value = (rows[0]?.value ?? 0) + 1;
    if (value === questions[index + 1]?.[0]?.value) return;
    for (const number of numbers) {
      if (number.row <= from || number.row >= to || number.value !== value) continue;
      roles.set(number.row, 'question');
      value++;
    }
  });
}
