import { seededRandom } from '../../harness/random.js';

export interface MadeClass {
  key: string;
  responses: string;
}

const LETTERS = [...'ABCDE'];

const upTo = (count: number) => Array.from({ length: count }, (_item, index) => index);
const letterOf = (index: number) => LETTERS[index % LETTERS.length] ?? '';
const lettersKey = (questions: number) =>
  upTo(questions)
    .map((index) => `${index + 1}-${letterOf(index)}`)
    .join(' ');

function sheet(
  pupils: number,
  questions: number,
  answer: (pupil: number, question: number) => string,
) {
  const header = ['Student', ...upTo(questions).map((index) => index + 1)];
  const rows = upTo(pupils).map((pupil) => [
    `P${pupil}`,
    ...upTo(questions).map((question) => answer(pupil, question)),
  ]);
  return [header, ...rows].map((cells) => cells.join(',')).join('\n');
}

export function choices(pupils: number, questions: number): MadeClass {
  const random = seededRandom();
  const slip = (pupil: number) =>
    random() < 0.3 + (0.6 * pupil) / pupils ? 0 : Math.floor(random() * 5);
  return {
    key: lettersKey(questions),
    responses: sheet(pupils, questions, (pupil, question) => letterOf(question + slip(pupil))),
  };
}

/** Equations whose keys are proved. Each is answered right in three ways, or with one of `wrongWays` numbers. */
export function openAnswers(pupils: number, questions: number, wrongWays: number): MadeClass {
  const random = seededRandom();
  const answer = (pupil: number, root: number) => {
    const isRight = random() < 0.3 + (0.6 * pupil) / pupils;
    const right = [`${root}`, `x = ${root}`, `${root}.0`][pupil % 3] ?? '';
    return isRight ? right : `${root + 1 + Math.floor(random() * wrongWays)}`;
  };
  const rows = upTo(questions).map((root) => `Solve 3x + 2 = ${3 * root + 2}.,${root}`);
  return { key: ['question,key', ...rows].join('\n'), responses: sheet(pupils, questions, answer) };
}

/** A column for every question, of which each pupil fills two. */
export function wideAndSparse(pupils: number, questions: number): MadeClass {
  const answer = (pupil: number, question: number) =>
    (question + pupil) % (questions / 2) === 0 ? letterOf(question + (pupil % 2)) : '';
  return { key: lettersKey(questions), responses: sheet(pupils, questions, answer) };
}
