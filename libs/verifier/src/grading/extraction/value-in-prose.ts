import { isCardinal, withValueInDigits } from '../reading/spelled-value.js';
import { emphasised, withoutEmphasis } from '../repair.js';
import { isGrammar, isListed, type Vocabulary } from '../vocabulary.js';
import { containing, exactly, wordsIn } from '../words.js';
import { type Chunk, chunksOf, type Run, runsOf, textOf } from './runs.js';
import { proseOf, sentencesOf } from './sentences.js';
import { withoutReason } from './hedges.js';
import { REACH, type Statement } from './statement.js';
import { areKnown, standsAsItIs, withItsNoun } from './surroundings.js';

const COPULA = exactly('copulas');
const FILLER = exactly('approximations', 'articles');
const NEGATION = containing('negations');
const DOUBT = containing('doubts', 'or');
const HAS_VALUE = /[\d#π∞½¼¾]|\\[a-z]/;
const SUPPOSES = /^(?:if|unless|suppose|se|si)$/;
const COURTESY = /^(?:(?:I )?hope (?:this|that|it)|let me know|espero (?:que|ter|haber))\b/i;
const NOT_ONLY_A_NUMBER = /^(?:one|once|uno)$/;
const SENTENCES_SEARCHED = 3;

/** The value that the closing sentence gives, if every word around it is known to be harmless. */
export function valueInProse(
  { text, source }: Statement,
  vocabulary: Vocabulary,
): string | undefined {
  const sentences = sentencesOf(text.slice(-REACH)).slice(-SENTENCES_SEARCHED);
  const [only, other] = sentences;
  if (only && !other && !HAS_VALUE.test(only)) sentences[0] = withNumberInDigits(only);
  const index = sentences.findLastIndex((each) => HAS_VALUE.test(proseOf(each)));
  const sentence = sentences[index];
  const isHarmless = (later: string) =>
    COURTESY.test(later) || areKnown(chunksOf(withoutEmphasis(later)), vocabulary);
  if (sentence === undefined || !sentences.slice(index + 1).every(isHarmless)) return undefined;

  const chunks = conclusionIn(chunksOf(withoutReason(withoutEmphasis(sentence))));
  const runs = runsOf(chunks);
  const chosen = chosenRun(chunks, runs, source, emphasised(sentence));
  const run = chosen && withItsNoun(chunks, chosen);
  return run && standsAsItIs(chunks, run, runs, vocabulary) ? textOf(chunks, run) : undefined;
}

/** "She has twelve pens" becomes "She has 12 pens". */
function withNumberInDigits(sentence: string): string {
  const words = sentence.replace(/\.$/, '').split(' ');
  const start = words
    .map((word) => wordsIn(word)[0] ?? '')
    .findIndex((word) => isCardinal(word) && !isGrammar(word) && !NOT_ONLY_A_NUMBER.test(word));
  const rest = start > 0 ? withValueInDigits(words.slice(start).join(' ')) : undefined;
  return rest === undefined ? sentence : [...words.slice(0, start), rest].join(' ');
}

/** What follows the last ", so", unless the sentence only supposes it. */
function conclusionIn(chunks: Chunk[]): Chunk[] {
  const start = chunks.findLastIndex(
    ({ word = '' }, at) =>
      isListed(word, 'consequences') && /[,;]$/.test(chunks[at - 1]?.text ?? ''),
  );
  return SUPPOSES.test(chunks[0]?.word ?? '') ? chunks : chunks.slice(Math.max(0, start));
}

/** The "Lima" of a last sentence such as "The capital is Lima", unless it is denied or hedged. */
export function closingPredicate({ text }: Statement): string | undefined {
  const chunks = chunksOf(withoutEmphasis(sentencesOf(text.slice(-REACH)).at(-1) ?? ''));
  // With no accent, the Portuguese "e" is "and".
  const copula = chunks.findLastIndex(
    (chunk) => COPULA.test(chunk.word ?? '') && chunk.text !== 'e',
  );
  const subject = wordsOf(chunks.slice(0, copula));
  if (copula < 1 || NEGATION.test(subject) || DOUBT.test(subject.replace(/\b[ou]\b/g, '')))
    return undefined;
  return textOf(chunks, { start: copula + 1, end: chunks.length });
}

function chosenRun(
  chunks: Chunk[],
  runs: Run[],
  source: Statement['source'],
  stressed: string[],
): Run | undefined {
  if (runs.length === 1) return runs[0];
  const [only, other] = runs.filter((run) =>
    stressed.some((text) => text.startsWith(textOf(chunks, run).replace(/[.,;]$/, ''))),
  );
  if (only && !other) return only;
  if (source === 'phrase' && runs[0]?.start === 0) return runs[0];
  const asserted = runs.findLast((run) => isAsserted(chunks, run));
  const last = runs.at(-1);
  // In "x = 9, as 9 - 1 = 8" the sum only checks the answer.
  const texts = runs.map((run) => textOf(chunks, run));
  const isCheck =
    /^\$?[a-z] ?=/.test(texts[0] ?? '') && /^[^a-z]*=[^a-z]*$/.test(texts.at(-1) ?? '');
  if (isCheck) return undefined;
  return asserted === last || !last || !COPULA.test(chunks[last.end]?.word ?? '')
    ? asserted
    : undefined;
}

/** It follows "is" or a colon, or holds an equals sign. */
function isAsserted(chunks: Chunk[], run: Run): boolean {
  const before = chunks.slice(0, run.start).findLast(({ word }) => !FILLER.test(word ?? ''));
  return (
    COPULA.test(before?.word ?? '') ||
    before?.text.endsWith(':') === true ||
    textOf(chunks, run).includes('=')
  );
}

const wordsOf = (chunks: Chunk[]) => chunks.map(({ word }) => word ?? '#').join(' ');
