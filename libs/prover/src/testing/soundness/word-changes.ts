import { LANGUAGES } from '@quaestio/contracts';
import { phrasesIn } from '@quaestio/math';
import fc from 'fast-check';
import { prove } from '../../index.js';
import { ALL_WORDS } from '../../proof/read.js';
import { PROVED_CASES } from '../cases.js';

const WORD = /(?<![\\\p{L}\d_^{])\p{L}{2,}(?![\p{L}\d(_^])/gu;

/** Every word of every phrase that a language's lexicons hold. */
export const LEXICONS = Object.fromEntries(
  LANGUAGES.map((language) => {
    const phrases = ALL_WORDS.flatMap((word) =>
      Object.values(word.phrases(language)).flatMap(phrasesIn),
    );
    return [language, [...new Set(phrases.flatMap((phrase) => phrase.match(WORD) ?? []))]];
  }),
);

/** The question with one word dropped, or with one of `words` put in or in place of another. */
function* changesOf(question, words) {
  const splice = (start, length, text) =>
    question.slice(0, start) + text + question.slice(start + length);
  for (const { 0: own, index } of question.matchAll(WORD)) {
    const dropped = own.toLowerCase();
    yield { kind: 'drop', dropped, question: splice(index, own.length, '') };
    for (const added of words.filter((word) => word !== dropped)) {
      yield { kind: 'swap', dropped, added, question: splice(index, own.length, added) };
    }
  }
  for (const { index } of question.matchAll(/^|(?<= )|(?=[.?]$)/g)) {
    for (const added of words) {
      yield { kind: 'insert', added, question: splice(index, 0, ` ${added} `) };
    }
  }
}

/** What was understood and what came of it, in words that do not depend on the wording. */
const understanding = ({ evidence, answer }) => [...evidence.reading, answer].join('\n');

/**
 * Changes one word of each proved case, and says what became of the proof:
 * - `stopped`: there is none.
 * - `answered`: the answer changed.
 * - `used`: the word shows in the reading, though the answer happens to be the same.
 * - `idle`: nothing changed.
 */
export function* changeWords({ seed, wordsPerCase, alwaysTried }) {
  for (const [index, { problem }] of PROVED_CASES.entries()) {
    const before = prove(problem);
    const some = fc.shuffledSubarray(LEXICONS[before.language], {
      minLength: wordsPerCase,
      maxLength: wordsPerCase,
    });
    const [drawn] = fc.sample(some, { seed: seed + index, numRuns: 1 });
    const words = [...new Set([...alwaysTried[before.language], ...drawn])];
    for (const change of changesOf(problem.question, words)) {
      const after = prove({ ...problem, question: change.question });
      yield {
        ...change,
        original: problem.question,
        answer: after.answer,
        effect: effectOn(before, after),
      };
    }
  }
}

function effectOn(before, after) {
  if (after.kind !== 'proved') return 'stopped';
  if (after.answer !== before.answer) return 'answered';
  return understanding(after) === understanding(before) ? 'idle' : 'used';
}
