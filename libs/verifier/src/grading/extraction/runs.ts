import { isNotationWord } from '@quaestio/math';
import { isMeasureWord } from '../reading/measure.js';
import { exactly, foldInPlace } from '../words.js';
import { proseOf } from './sentences.js';

export interface Chunk {
  text: string;
  /** Folded and without punctuation, for a word of prose. */
  word?: string;
}

/** A stretch of notation, as indexes of chunks. */
export interface Run {
  start: number;
  end: number;
}

const JOINER = exactly('and', 'or');
const SHORT_WORD = exactly('articles', 'and', 'or', 'copulas');

export function textOf(chunks: Chunk[], { start, end }: Run): string {
  return chunks
    .slice(start, end)
    .map(({ text }) => text)
    .join(' ');
}

export function chunksOf(sentence: string): Chunk[] {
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
export function runsOf(chunks: Chunk[]): Run[] {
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
