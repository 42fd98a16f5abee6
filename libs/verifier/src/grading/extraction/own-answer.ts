import { anyOf, foldInPlace } from '../words.js';

const NEW_QUESTION = new RegExp(
  `\\n[*#\\[ ]{0,6}${anyOf('questionLabels')}(?: ?\\d{1,3})?[*\\]]{0,2}(?::|\\]|\\n)`,
  'g',
);
const ANSWERS = new RegExp(
  `\\\\boxed|####|${anyOf('answerPhrases')}|${anyOf('answerLabels')}[*]{0,2} ?:|\\n[ar]: |\\d[^?]*$`,
);
const LONGEST_ENDING = 400;

/** A model that is not stopped may set itself another question after its answer. That part goes. */
export function withoutFollowUp(response: string): string {
  if (!response.includes('\n')) return response;
  const folded = foldInPlace(response);
  for (const { index } of folded.matchAll(NEW_QUESTION)) {
    if (ANSWERS.test(folded.slice(Math.max(0, index - LONGEST_ENDING), index)))
      return response.slice(0, index).trim();
  }
  return response;
}

const LONGEST_CHECK = 100;
const ARITHMETIC = String.raw`[-−+*/:×·÷^²³()\d., $]+`;
const CHECK = new RegExp(
  `(?<=\\S)[\\s,;]+[(*]{0,2}${anyOf('checks')}[*:]{1,5} ?${ARITHMETIC}(?:=${ARITHMETIC})+$`,
);

/** A closing "Check: 2 · 4 + 3 = 11" goes, as its numbers are no answer. */
export function withoutCheck(response: string): string {
  const ending = response.slice(-LONGEST_CHECK);
  const check = /:[^a-z]*=/.test(ending) ? CHECK.exec(foldInPlace(ending))?.[0] : undefined;
  return check ? response.slice(0, -check.length) : response;
}
