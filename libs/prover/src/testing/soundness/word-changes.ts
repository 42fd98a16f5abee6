import { crc32 } from 'node:zlib';
import { LANGUAGES } from '@quaestio/contracts';
import { phrasesIn } from '@quaestio/math';
import fc from 'fast-check';
import { prove } from '../../index.js';
import { splitInlineOptions } from '../../proof/inline-options.js';
import { ALL_WORDS } from '../../proof/read.js';
import { PROVED_CASES } from '../cases.js';

const WORD = /(?<![\\\p{L}\d_^{])\p{L}{2,}(?![\p{L}\d(_^])/gu;
const GAP = /^|(?<= )|(?=[.?]$)/g;

/** Every word of every phrase that a language's lexicons hold. */
const LEXICONS = Object.fromEntries(
  LANGUAGES.map((language) => {
    const phrases = ALL_WORDS.flatMap((word) =>
      Object.values(word.phrases(language)).flatMap(phrasesIn),
    );
    return [language, [...new Set(phrases.flatMap((phrase) => phrase.match(WORD) ?? []))]];
  }),
);

/** Small words that often change an answer. They are drawn as often as all the others together. */
const TELLING_WORDS = {
  en: 'distinct not twice real integer remaining each positive negative even odd prime half first least only other',
  pt: 'distintos não dobro reais inteiros restantes cada positivos negativo pares ímpares primos metade primeiro menor apenas outro',
  es: 'distintos no doble reales enteros restantes cada positivos negativo pares impares primos mitad primer menor solo otro',
};

/** One word dropped, one added, or both at one place. */
function changesOf(question, language) {
  const added = fc.oneof(
    fc.constantFrom(...TELLING_WORDS[language].split(' ')),
    fc.nat(LEXICONS[language].length - 1).map((index) => LEXICONS[language][index]),
  );
  const gaps = [...question.matchAll(GAP)].map(({ index }) => index);
  const insertion = fc
    .tuple(fc.constantFrom(...gaps), added)
    .map(([at, word]) => ({ at, added: word }));
  const words = [...question.matchAll(WORD)].map(({ 0: dropped, index: at }) => ({ at, dropped }));
  if (words.length === 0) return insertion;
  const drop = fc.constantFrom(...words);
  const swap = fc.tuple(drop, added).map(([change, word]) => ({ ...change, added: word }));
  return fc.oneof(insertion, insertion, swap, drop);
}

function applied(question, { at, dropped = '', added = '' }) {
  return `${question.slice(0, at)} ${added} ${question.slice(at + dropped.length).trimStart()}`;
}

/** What was understood and what came of it, in words that do not depend on the wording. */
const understanding = ({ evidence, answer }) => [...evidence.reading, answer].join('\n');

/**
 * - `stopped`: there is no proof.
 * - `answered`: the answer changed.
 * - `used`: the word shows in the reading, though the answer happens to be the same.
 * - `idle`: nothing changed.
 */
function effectOn(before, after) {
  if (after.kind !== 'proved') return 'stopped';
  if (after.answer !== before.answer) return 'answered';
  return understanding(after) === understanding(before) ? 'idle' : 'used';
}

/** Changes one word of each proved case in many ways, and says what became of the proof. */
export function* changeWords({ seed, changesPerCase }) {
  const stems = PROVED_CASES.map(({ problem }) => problem).filter(
    ({ question }) => splitInlineOptions(question).stem === question,
  );
  for (const problem of stems) {
    const { question: original } = problem;
    const before = prove(problem);
    const { language } = before;
    const drawn = fc.sample(changesOf(original, language), {
      // By its words and not its place, so that a new case does not redraw the others' changes.
      seed: crc32(original, seed),
      numRuns: changesPerCase,
      unbiased: true,
    });
    for (const [question, change] of new Map(drawn.map((one) => [applied(original, one), one]))) {
      const after = prove({ ...problem, question });
      yield { ...change, language, original, question, effect: effectOn(before, after) };
    }
  }
}
