// Verdicts that a teacher's way of writing a key, or a spreadsheet, may have made wrong.
import type { Grading, Question } from '@quaestio/contracts';
import { acceptedAnswers, fold } from '@quaestio/contracts/internal';
import { gradeAnswer } from '@quaestio/verifier';

/** Gives the reason to leave an answer to the teacher, if there is one. */
type Doubt = (key: string, answer: string, question: Question) => string | false;

const LETTERS = /^[A-H](?:[\s,;>→-]*[A-H])+$/i;
/** A genotype such as AaBB, or a symbol such as Co. */
const SYMBOLS = /^(?:(?:([A-Z])\1|[A-Z][a-z])\d*){1,3}$|^([a-z])\2$/;
const SHORT_WORDS = /^(?:No|Si|II|XX)$/;
const TESTS_SPELLING = /\b(?:accent|acent|tilde|crase|conjug|spell|ortogr|grafia)/;
const DAY_AND_MONTH = /^\d{1,2}[-/ ]\p{L}{3,4}\.?(?:[-/ ]\d{2,4})?$|^\p{L}{3}[-/]\d{1,2}$/u;
const MARGIN = /^(?<centre>.+?) ?(?:±|\+\/-) ?(?<margin>\d+(?:[.,]\d+)?)$/;
const OR = / (?:or|ou|o|ó) |\s?\|\s?/;

const lettersOf = (text: string) => text.toUpperCase().replace(/[^A-H]/g, '');
const isAscending = (letters: string) => letters === [...letters].sort().join('');

function agrees(expected_answer: string, proposed_answer: string, absolute_tolerance?: number) {
  return (
    gradeAnswer({ expected_answer, proposed_answer, absolute_tolerance }).verdict === 'equivalent'
  );
}

const otherOrder: Doubt = (key, answer) =>
  LETTERS.test(key) &&
  LETTERS.test(answer) &&
  !isAscending(lettersOf(key)) &&
  lettersOf(key) !== lettersOf(answer) &&
  "The letters are the key's, in another order, and the key may be a sequence.";

const otherCase: Doubt = (key, answer) =>
  SYMBOLS.test(key) &&
  !SHORT_WORDS.test(key) &&
  key !== answer &&
  key.toLowerCase() === answer.toLowerCase() &&
  'The answer differs from the key in case, which tells symbols apart.';

const otherAccents: Doubt = (key, answer, { question }) =>
  key.toLowerCase() !== answer.toLowerCase() &&
  fold(key) === fold(answer) &&
  TESTS_SPELLING.test(fold(question)) &&
  'The answer differs from the key in its accents, which the question may be about.';

const madeADate: Doubt = (key, answer) =>
  /\d ?\/ ?\d|^\d*[.,]\d/.test(key) &&
  DAY_AND_MONTH.test(answer) &&
  'The answer looks like a date that a spreadsheet made of a fraction.';

const withinMargin: Doubt = (key, answer) => {
  const { centre, margin = '' } = MARGIN.exec(key)?.groups ?? {};
  return (
    centre !== undefined &&
    !centre.includes('=') &&
    agrees(centre, answer, Number(margin.replace(',', '.'))) &&
    "The answer is within the key's ±, which may be a tolerance. A Tolerance column says so."
  );
};

/** With an equation in the question, "2 or 3" is its roots, and both are wanted. */
const oneOfSeveral: Doubt = (key, answer, question) => {
  const either = `${key}${question.question}`.includes('=') ? [] : key.split(OR);
  const further = acceptedAnswers(question).map((accepted) => accepted.answer.split(/, |; ?/));
  return (
    [either, ...further].some(
      (list) => list.length > 1 && list.some((one) => one && agrees(one, answer)),
    ) &&
    'The answer is one of several in the key, which may each be right. Put them under Accepted answers, parted by "|".'
  );
};

const DOUBTS: Partial<Record<Grading['verdict'], Doubt[]>> = {
  equivalent: [otherOrder, otherCase, otherAccents],
  different: [madeADate, withinMargin, oneOfSeveral],
};

export function withPupilDoubts(
  grading: Grading,
  question: Question,
  answer: string | null,
): Grading {
  const key = question.expected_answer;
  const isListed = () => acceptedAnswers(question).some((accepted) => accepted.answer === answer);
  if (!key || !answer || question.expected_option_index != null || isListed()) return grading;
  for (const doubt of DOUBTS[grading.verdict] ?? []) {
    const reason = doubt(key, answer, question);
    if (reason) return { verdict: 'undecided', extracted_answer: grading.extracted_answer, reason };
  }
  return grading;
}
