import { DOUBTS } from '@quaestio/contracts/internal';
import { hasGivens, opensPassage } from './cues.js';
import type { Line } from '../layer/line.js';
import type { Item } from './item.js';
import { hangsUnder } from './loose-ends.js';
import { bringsPassage, type Passage, PASSAGE_QUESTIONS, withoutCover } from './passages.js';
import { asks, givesOrder, isForAll, isLooseSentence, isWorded, proseIn } from './wording.js';

/** For each question, doubts about the text around it that none of its passages holds. */
export function unreadAround(
  preamble: readonly Line[],
  items: readonly Item[],
  passages: readonly Passage[][],
): string[][] {
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last) return [];
  const atEnd =
    instructionDoubt([
      ...closingNote(last),
      ...(last.parts ? last.after.filter(({ text }) => isForAll(text)) : []),
    ]) ?? coverDoubt(last.after);
  const opening = withoutCover(preamble, first);
  const onCover = coverDoubt(preamble.slice(0, preamble.length - opening.length));
  const [firstPassage] = passages[0] ?? [];
  // An opening that is taken for the first question's passage may be meant for them all.
  const isPlaced = firstPassage?.last !== undefined || opensPassage(firstPassage?.text ?? '');
  const inOpening = isPlaced ? undefined : instructionDoubt(opening);
  // With no full stop it is a heading, which the next one replaces. So is an order for one list.
  const isForOneList = firstPassage?.instruction?.every(
    ({ text }) => !isLooseSentence(text) || (givesOrder(text) && !isForAll(text)),
  );
  const isHeading = isForOneList ?? !opening.some(({ text }) => /[.!]$/.test(text.trimEnd()));
  let isOpeningInForce = true;
  let nearest: { doubt: string | undefined; index: number } | undefined;
  return items.map((_, index) => {
    const own = passages[index] ?? [];
    const before = items[index - 1];
    const loose = before ? [...closingNote(before), ...before.after] : [];
    if (loose.some(({ text }) => text.trim() !== '')) {
      nearest = {
        doubt: bringsPassage(passages, index) ? undefined : instructionDoubt(loose),
        index,
      };
      isOpeningInForce = !isHeading;
    }
    const holdsOpening = firstPassage !== undefined && own.includes(firstPassage);
    return [
      onCover,
      index < items.length - 1 ? atEnd : undefined,
      isOpeningInForce && !holdsOpening ? inOpening : undefined,
      nearest && index < nearest.index + PASSAGE_QUESTIONS ? nearest.doubt : undefined,
    ].filter((doubt) => doubt !== undefined);
  });
}

/**
 * A doubt for the questions under loose text that may tell how to answer them. Any sentence may,
 * unless each of its words is known to be harmless.
 */
function instructionDoubt(loose: readonly Line[]): string | undefined {
  return doubtAbout(loose.find(({ text }) => isLooseSentence(text)));
}

/** A cover or a last page is all instructions, so only one that states a given counts. */
export function coverDoubt(cover: readonly Line[]): string | undefined {
  return doubtAbout(cover.find(({ text }) => statesGiven(text)));
}

/** The paragraphs that follow an open question once it is whole: they may be meant for others too. */
function closingNote(item: Item): Line[] {
  const { stem, options, parts } = item;
  if (options || parts) return [];
  const isOwn = (line: Line) =>
    !isWorded(line) || (asks(line.text) && !isForAll(line.text)) || hangsUnder(line, item);
  const last = Math.max(
    0,
    stem.findLastIndex(
      (line) => line.text.trimEnd().endsWith('?') || (line.after === 'gap' && isOwn(line)),
    ),
  );
  const first = stem.findIndex((line, index) => index > last && line.after === 'gap');
  const above = stem.slice(0, first);
  return first > 0 && (asks(proseIn(above)) || !above.some(isWorded)) && proseIn(above) !== ''
    ? stem.slice(first)
    : [];
}

function statesGiven(text: string): boolean {
  // With no figure, a word such as "let" must open its sentence.
  return hasGivens(/[\d=]/.test(text) ? text : (text.match(/\p{Lu}\p{L}+/gu) ?? []).join(' '));
}

function doubtAbout(line: Line | undefined): string | undefined {
  return line && `${DOUBTS.outsideText} "${line.text.trim().slice(0, 120)}"`;
}
