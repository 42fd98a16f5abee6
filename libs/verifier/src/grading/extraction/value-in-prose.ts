import { isNotationWord } from '@quaestio/math';
import { isMeasureWord } from '../reading/measure.js';
import { emphasised, withoutEmphasis } from '../repair.js';
import { containing, exactly, foldInPlace } from '../words.js';
import { proseOf, sentencesOf } from './sentences.js';
import { REACH, type Statement } from './stated-answer.js';

interface Chunk {
  text: string;
  /** Folded and without punctuation, for a word of prose. */
  word?: string;
}

/** A stretch of notation, as indexes of chunks. */
interface Run {
  start: number;
  end: number;
}

const JOINER = exactly('and', 'or');
const COPULA = exactly('copulas');
const SHORT_WORD = exactly('articles', 'and', 'or', 'copulas');
const FILLER = exactly('approximations', 'articles');
const CHANGES_VALUE = containing('qualifiers');
const NEGATION = containing('negations');
const DOUBT = containing('doubts', 'or');
const HAS_VALUE = /[\d#π∞½¼¾]|\\[a-z]/;
const SENTENCES_SEARCHED = 3;

/** The value that a sentence gives, unless the words around it deny, bound or hedge it. */
export function valueInProse({ text, source }: Statement): string | undefined {
  const sentences = sentencesOf(text.slice(-REACH)).slice(-SENTENCES_SEARCHED);
  const index = sentences.findLastIndex((each) => HAS_VALUE.test(proseOf(each)));
  const sentence = sentences[index];
  const isTakenBack = sentences.slice(index + 1).some((each) => NEGATION.test(foldInPlace(each)));
  if (sentence === undefined || isTakenBack) return undefined;

  const chunks = chunksOf(withoutEmphasis(sentence));
  const runs = runsOf(chunks);
  const hasRival = runs.length > 1 || HAS_VALUE.test(sentences[index - 1] ?? '');
  const words = chunks.filter((_, at) => !runs.some(({ start, end }) => start <= at && at < end));
  if (hasRival && DOUBT.test(wordsOf(words).replace(/\b[ou]\b/g, ''))) return undefined;

  const run = chosenRun(chunks, runs, source, emphasised(sentence));
  if (!run || isQualified(chunks, run, runs)) return undefined;
  return textOf(chunks, run);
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

function isQualified(chunks: Chunk[], run: Run, runs: Run[]): boolean {
  const from = runs[runs.indexOf(run) - 1]?.end ?? 0;
  const clauseStart = chunks.slice(0, run.start).findLastIndex(({ text }) => /[,;:]$/.test(text));
  const before = chunks.slice(Math.max(from, clauseStart + 1), run.start);
  const endsClause = /[,;]$/.test(chunks[run.end - 1]?.text ?? '');
  const after = endsClause ? [] : chunks.slice(run.end, run.end + 3);
  // In "the root is 5" the subject does not act on the number.
  const leading = before.slice(before.findLastIndex(({ word }) => COPULA.test(word ?? '')) + 1);

  return (
    // The Portuguese "no" is a preposition, so that word denies only what follows it.
    NEGATION.test(`${wordsOf(before.slice(-4))} ${wordsOf(after).replace(/\bno\b(?! es)/, '')}`) ||
    CHANGES_VALUE.test(wordsOf([...leading.slice(-3), ...after.slice(0, 2)]))
  );
}

const wordsOf = (chunks: Chunk[]) => chunks.map(({ word }) => word ?? '#').join(' ');

function textOf(chunks: Chunk[], { start, end }: Run): string {
  return chunks
    .slice(start, end)
    .map(({ text }) => text)
    .join(' ');
}

function chunksOf(sentence: string): Chunk[] {
  return [...proseOf(sentence).matchAll(/\S+/g)].map(({ 0: masked, index }) => {
    const text = sentence.slice(index, index + masked.length);
    const word = /^[("¿¡]?([a-z][a-z'-]*)[)".,;:!?]{0,3}$/.exec(foldInPlace(masked))?.[1];
    const isProse = word !== undefined && !isNotationWord(word) && word !== 'pi';
    return isProse && (word.length > 1 || SHORT_WORD.test(word) || text === 'I')
      ? { text, word }
      : { text };
  });
}

/** Each stretch of notation with its units, and with whatever "and" or "or" joins to it. */
function runsOf(chunks: Chunk[]): Run[] {
  const isNotation = (index: number) => index < chunks.length && chunks[index]?.word === undefined;
  const continues = (index: number) => {
    const { word, text } = chunks[index] ?? {};
    if (word === undefined) return text !== undefined;
    const isOperand = word.length === 1 && /[-+=*/<>]$/.test(chunks[index - 1]?.text ?? '');
    return isOperand || isMeasureWord(word) || (JOINER.test(text ?? '') && isNotation(index + 1));
  };
  const runs: Run[] = [];
  for (let start = 0; start < chunks.length; start++) {
    if (!isNotation(start)) continue;
    let end = start + 1;
    while (continues(end)) end++;
    if (/[\dπ∞½¼¾$]|\\[a-z([]/.test(textOf(chunks, { start, end }))) runs.push({ start, end });
    start = end;
  }
  return runs;
}
