import { isCardinal } from '../reading/spelled-value.js';
import { actsOnAValue, isGrammar, isListed, type Vocabulary } from '../vocabulary.js';
import { exactly } from '../words.js';
import type { Chunk, Run } from './runs.js';

const OPENS_A_VALUE = exactly('copulas', 'answerLabels');
const FILLER = exactly('approximations');
const ARTICLE = exactly('articles');
const DENIES = exactly('negations', 'doubts');
const OF = /^(?:of|de)$/;
/** Whatever these add to a value is part of it: "8 and change". */
const JOINS = /^(?:and|e|y|min|max|minimum|maximum)$/;
const CHANGE = /^(?:in|de)crease[sd]?$/;
const TAKES = /^(?:takes?|took|costs?)$/;
const LONGEST_NOUN = 3;

const isFiller = ({ word = '' }: Chunk) =>
  (FILLER.test(word) && !OF.test(word)) ||
  /^(?:equal|igual|cerca|alrededor)$/.test(word) ||
  isListed(word, 'fillers', 'consequences');

/** The words that lead to the value are known to give it as it is. */
function isLedTo(before: Chunk[], vocabulary: Vocabulary): boolean {
  const at = before.findLastIndex((chunk) => !isFiller(chunk));
  const { word, text } = before[at] ?? {};
  if (text === undefined || /[:,]$/.test(text)) return true;
  if (word === undefined || actsOnAValue(word)) return false;
  if (OPENS_A_VALUE.test(word) || isListed(word, 'leadIns')) return true;
  const earlier = before[at - 1]?.word ?? '';
  if (OF.test(word) && isListed(earlier, 'amounts')) return true;
  if (word === 'by' && before.some((chunk) => CHANGE.test(chunk.word ?? ''))) return true;
  // "It takes the lion 12 minutes."
  if (ARTICLE.test(earlier) && TAKES.test(before[at - 2]?.word ?? '')) return true;
  // Only "adds up to 12" gives a value. A bare "up to 12" bounds it.
  if (word === 'to' && earlier === 'up') return /^(?:add|sum)/.test(before[at - 2]?.word ?? '');
  // "Equal to 12", "é de 12", "is the 12".
  const isLink =
    /^(?:that|que|by)$/.test(word) || OF.test(word) || ARTICLE.test(word) || word === 'to';
  if (isLink)
    return (
      isLedTo(before.slice(0, at), vocabulary) ||
      /^(?:comes|amounts|out|see|know|conclude|follows|means|concluimos)$/.test(earlier)
    );
  // "Packs 12" is a verb, where "pack 12" may only number a thing.
  const mayBeLabel = isListed(word, 'things') && !/(?:s|ed)$/.test(word);
  return (
    !isGrammar(word) && vocabulary.lends(word) && !mayBeLabel && !isListed(word, 'amounts', 'plain')
  );
}

function isKnown(
  { word, text }: Chunk,
  next: Chunk | undefined,
  vocabulary: Vocabulary,
  isFirst: boolean,
): boolean {
  if (word === undefined) return true;
  // The Portuguese "no" is a preposition.
  if (DENIES.test(word) && word !== 'no') return false;
  if (vocabulary.mayName(word)) return true;
  const isSubject = !isFirst || isListed(next?.word ?? '', 'leadIns');
  return (
    /^\p{Lu}\p{Ll}/u.test(text) && isSubject && !actsOnAValue(word) && !OF.test(next?.word ?? '')
  );
}

/** Every word is harmless, a name, or one of the question's. */
export function areKnown(chunks: Chunk[], vocabulary: Vocabulary): boolean {
  return chunks.every((chunk, at) => {
    const isPreposition =
      chunk.word === 'no' && isListed(chunks[at + 1]?.word ?? '', 'things', 'amounts');
    return isPreposition || isKnown(chunk, chunks[at + 1], vocabulary, at === 0);
  });
}

/** The run with the words that name what it counts, which are judged when it is compared. */
export function withItsNoun(chunks: Chunk[], { start, end }: Run): Run {
  const isNoun = ({ word }: Chunk, before: Chunk | undefined) =>
    word !== undefined &&
    !/[,;:]$/.test(before?.text ?? '') &&
    !isGrammar(word) &&
    (isListed(word, 'things') || !isListed(word, 'plain', 'leadIns', 'fillers')) &&
    !/^(?:no|na|than)$/.test(word);
  let last = end;
  for (
    let next;
    last < end + LONGEST_NOUN && (next = chunks[last]) && isNoun(next, chunks[last - 1]);
  )
    last++;
  return { start, end: last };
}

/** Nothing in the sentence is left that could deny, bound or change the value of `run`. */
export function standsAsItIs(
  chunks: Chunk[],
  run: Run,
  runs: Run[],
  vocabulary: Vocabulary,
): boolean {
  const [before, after] = [chunks.slice(0, run.start), chunks.slice(run.end)];
  const isCircumstance = ({ start, end }: Run) => {
    const opener = chunks.slice(run.end, start).findLast(({ word }) => !ARTICLE.test(word ?? ''));
    const isNamed = chunks[end]?.word !== undefined || chunks[end - 1]?.word !== undefined;
    return isNamed && isListed(opener?.word ?? '', 'circumstances');
  };
  const [first, second] = after.map(({ word }) => word ?? '');
  const isNumberAfter = after
    .slice(0, 3)
    .some(({ word }) => isCardinal(word ?? '') && !isGrammar(word ?? ''));
  const isActedOn = [first, second].some(
    (word) => word && word !== 'no' && !isGrammar(word) && actsOnAValue(word) && word !== 'than',
  );
  return (
    isLedTo(before, vocabulary) &&
    areKnown(before, vocabulary) &&
    areKnown([{ text: '' }, ...after], vocabulary) &&
    !isActedOn &&
    !(JOINS.test(first ?? '') && after[0]?.text !== 'é') &&
    !isNumberAfter &&
    runs.filter(({ start }) => start >= run.end).every(isCircumstance)
  );
}
