import { containing, foldInPlace } from '../words.js';

interface Box {
  content: string;
  start: number;
  end: number;
}

const OPENER = /\\(?:boxed|fbox|framebox)\b ?/g;
const MOST_BOXES = 200;
const LONGEST_GAP = 80;
const AND = containing('and');
const OR = containing('or', 'doubts');
const STARTS_AFRESH = containing('retractions', 'answerPhrases', 'answerLabels');
const NAME_BEFORE = /(?<![\w^+*/-] ?)([a-zA-Z](?:_\{?\w\}?)?) ?= ?$/;

/** The last box, with those that stand in one list with it. */
export function lastBoxes(text: string): Box | undefined {
  const boxes = boxesOf(text);
  let group = boxes.pop();
  if (!group) return undefined;
  const contents = new Set([group.content]);
  let joined = named(text, group);
  for (const box of boxes.toReversed()) {
    const joiner = joinerOf(text.slice(box.end, group.start));
    if (joiner === undefined) break;
    const isRepeat = contents.has(box.content) && named(text, box) === box.content;
    if (!isRepeat) joined = named(text, box) + joiner + joined;
    contents.add(box.content);
    group = { content: isRepeat ? group.content : joined, start: box.start, end: group.end };
  }
  return group;
}

function named(text: string, { content, start }: Box): string {
  const name = NAME_BEFORE.exec(text.slice(Math.max(0, start - 12), start))?.[1];
  return name ? `${name} = ${content}` : content;
}

function joinerOf(gap: string): string | undefined {
  if (gap.length > LONGEST_GAP) return undefined;
  const folded = foldInPlace(gap.replaceAll('é', 'is'));
  const words = folded.replace(/\\[a-z]+|\b[a-z](?:_\S+)? ?=/g, ' ');
  if (OR.test(words)) return ' or ';
  if (/[.!?]\s/.test(words) || STARTS_AFRESH.test(words)) return undefined;
  return AND.test(words) || !/[a-z]{2}|=|\n\n/.test(words) ? ', ' : undefined;
}

function boxesOf(text: string): Box[] {
  const openers = [...text.matchAll(OPENER)].slice(-MOST_BOXES);
  const boxes: Box[] = [];
  for (const { 0: opener, index: start } of openers) {
    if (start < (boxes.at(-1)?.end ?? 0)) continue;
    const from = start + opener.length;
    const isBraced = text[from] === '{';
    const end = isBraced ? closingBrace(text, from) : from + text.slice(from).search(/[$\n]|$/);
    const content = text.slice(isBraced ? from + 1 : from, end).trim();
    if (content !== '') boxes.push({ content, start, end: end + 1 });
  }
  return boxes;
}

/** A box that never closes runs to the end of the text. */
function closingBrace(text: string, opening: number): number {
  let depth = 0;
  for (let index = opening; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return index;
  }
  return text.length;
}
