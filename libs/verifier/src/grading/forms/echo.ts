import { undressed } from '../reading/plain-notation.js';

const NUMERAL = /\d+(?:[.,]\d+)?/g;
const OPERATION =
  /\S ?[-+*/^×÷·:]|[√²³!]|\\(?:[dt]?frac|sqrt|cdot|times|div|binom|log|ln|sin|cos)|sqrt|log/;

/** Its numerals and letters in order, which every way of typing a formula has in common. */
function skeletonOf(text: string): string {
  const plain = undressed(text)
    .normalize('NFKC')
    .replace(/(?<=\d),(?=\d)/g, '.');
  const symbols =
    plain
      .replace(/\\[a-zA-Z]+|sqrt/g, ' ')
      .replace(/[−–]/g, '-')
      .match(/\d+(?:\.\d+)?|\p{L}|[-+]/gu) ?? [];
  return ` ${symbols.join(' ')} `;
}

const numeralsOf = (text: string) => text.normalize('NFKC').match(NUMERAL) ?? [];
const sorted = (skeleton: string) => skeleton.split(' ').sort().join();

/** The answer is the question's own formula, with all of its numbers, and the key is not. */
export function copiesQuestion(key: string, answer: string, question: string): boolean {
  if (!OPERATION.test(answer) || /[,;] |[=<>]/.test(answer) || !OPERATION.test(question))
    return false;
  const numerals = numeralsOf(answer);
  // One more may be the number of the exercise.
  const spare = numeralsOf(question).length - numerals.length;
  if (numerals.length === 0 || spare < 0 || spare > 1) return false;
  const skeleton = skeletonOf(answer);
  const asked = skeletonOf(question);
  // Turning 2 + 3 round works nothing out.
  const isReordered = sorted(skeleton) === sorted(asked.replace(/\p{L} /gu, ''));
  return sorted(skeleton) !== sorted(skeletonOf(key)) && (asked.includes(skeleton) || isReordered);
}

const MOST_WORDS = 4;

/** "What is 7 × 8?" asks for nothing but the arithmetic. */
export function isBareExercise(question: string): boolean {
  const words = question.match(/(?<![\\\p{L}])\p{L}{2,}/gu) ?? [];
  return OPERATION.test(question) && words.length <= MOST_WORDS;
}
