import type { ReviewGroup } from '@quaestio/contracts';

export interface AnswerToReview {
  question_id: string;
  respondent: string;
  answer: string;
}

const ONLY_WORDS = /^[\p{L}\s.,;:'’-]+$/u;
/** Shorter words may be symbols, in which case matters: Co and CO, Aa and aa. */
const LONG_WORD = /(?<!\p{L})(?:\p{L}\p{Ll}{3,}|\p{Lu}{5,})(?!\p{L})/u;
/** The space in "1, 5" or "1 1/2" tells it from another answer, and that in "x = 4" does not. */
const SPACED_SIGN = / ?([=+*/^<>×÷()]) ?/g;

/** What equal answers share. They may differ in spacing and, if they are words, in case and a full stop. */
export function answerSignature(answer: string): string {
  const text = answer.normalize().trim().replace(/\s+/g, ' ');
  const isProse = ONLY_WORDS.test(text) && LONG_WORD.test(text);
  return isProse ? text.toLowerCase().replace(/ ?\.$/, '') : text.replace(SPACED_SIGN, '$1');
}

/** Groups equal answers: questions in the order met, and the commonest answer to each first. */
export function groupForReview(answers: Iterable<AnswerToReview>): ReviewGroup[] {
  const questions = new Map<string, Map<string, ReviewGroup>>();
  for (const { question_id, respondent, answer } of answers) {
    const groups = questions.get(question_id) ?? new Map<string, ReviewGroup>();
    const signature = answerSignature(answer);
    const group = groups.get(signature) ?? { question_id, answer, respondents: [] };
    group.respondents.push(respondent);
    questions.set(question_id, groups.set(signature, group));
  }
  return [...questions.values()].flatMap((groups) =>
    [...groups.values()].sort((one, other) => other.respondents.length - one.respondents.length),
  );
}
