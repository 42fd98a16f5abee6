import { markAnswer, totalOf } from '../index.js';

const OPTIONS = [...'ABCD'];

/** A class from its key and each pupil's letters, where a space is a blank. */
export function classOf(key: string, sheets: string[], scheme = {}) {
  const questions = [...key].map((letter, index) => ({
    id: String(index + 1),
    max_points: 1,
    options: OPTIONS,
    key: [OPTIONS.indexOf(letter)],
  }));
  const pupils = sheets.map((sheet, number) => {
    const marks = [...sheet].map((letter, index) => {
      const verdict = letter === key[index] ? 'equivalent' : 'different';
      const mark = markAnswer(
        { isChoice: true },
        { verdict: letter === ' ' ? null : verdict },
        scheme,
      );
      return { ...mark, chosen: [OPTIONS.indexOf(letter)] };
    });
    const given = [...marks.entries()].filter(([, { result }]) => result !== 'blank');
    return { name: `P${number + 1}`, marks: new Map(given), total: totalOf(marks, scheme) };
  });
  return { questions, pupils };
}

/** Seeded sheets for a test whose every answer is A, by pupils of evenly rising skill. */
export function sheetsOf(pupils: number, questions: number): string[] {
  let state = 7;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const answer = (skill: number) => (random() < skill ? 'A' : 'BCD'[Math.floor(random() * 3)]);
  return Array.from({ length: pupils }, (_pupil, rank) =>
    Array.from({ length: questions }, () => answer(0.25 + (0.7 * rank) / pupils)).join(''),
  );
}
