import { isClassWord } from '../lexicon/classes/words.js';
import { readingsOf } from './key-readings.js';

export interface Choices {
  /** Counted from 0, in order. */
  indexes: number[];
  /** They were joined by "or", a slash or a bar, so any one of them is meant. */
  isEither: boolean;
}

type Options = readonly string[] | null | undefined;

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** With no options to go by, only these letters may be several, or in lower case. */
const USUAL_COUNT = 8;
const LONGEST = 2000;

/**
 * The options that a key or an answer plainly names: "B", "A, C", "AC", or their texts as forms
 * join them. With no `options`, the labels are the alphabet's letters.
 */
export function readChoices(written: string, options?: Options): Choices | undefined {
  const text = written.trim();
  if (text === '' || text.length > LONGEST) return undefined;
  const indexes = options?.length ? byText(text, options) : labelled(text);
  if (indexes) return { indexes: inOrder(indexes), isEither: false };
  return byLetters(text, options?.length || USUAL_COUNT);
}

/** An option's own text outranks a label: among blood types, "A" is the option that reads "A". */
function byText(text: string, options: readonly string[]): number[] | undefined {
  const { text: named, letter } = readingsOf(text, options);
  const index = named ?? letter;
  return index === undefined ? joinedTexts(text, options) : [index];
}

/** Forms join the ticked options with ";" or ", ", which an option's text may hold too. */
function joinedTexts(text: string, options: readonly string[]): number[] | undefined {
  const longestFirst = options.filter(Boolean).sort((one, other) => other.length - one.length);
  const indexes: number[] = [];
  for (let rest = text; rest !== '';) {
    const after = (option: string) =>
      /^(?:\s*;\s*|,\s+|\s*\n\s*|$)/.exec(rest.slice(option.length));
    const option = longestFirst.find((one) => rest.startsWith(one) && after(one));
    if (option === undefined) return undefined;
    indexes.push(options.indexOf(option));
    rest = rest.slice(option.length + (after(option)?.[0].length ?? 0));
  }
  return indexes;
}

/** "V", "(b)", "Letra B" or "B) Paris". */
function labelled(text: string): number[] | undefined {
  if (!/[a-z]/i.test(text)) return undefined;
  const label = /^\(?([A-H])\) [^()]+$/i.exec(text)?.[1] ?? text;
  const { letter } = readingsOf(label, ALPHABET);
  const isLabel = letter !== undefined && (letter < USUAL_COUNT || /^[A-Z]$|^[vt]$/.test(text));
  return isLabel ? [letter] : undefined;
}

function byLetters(text: string, count: number): Choices | undefined {
  const parts = /^[A-Z]+$/.test(text) ? [...text] : text.split(/[\s,;&/|]+/).filter(Boolean);
  // In "A e C", its case and its spaces set the conjunction apart from option E.
  const joiner = /[^,;] ([a-z]+) \S$/.exec(text)?.[1] ?? '';
  const isOr = isClassWord('or', joiner);
  const letters = isOr || isClassWord('and', joiner) ? parts.toSpliced(-2, 1) : parts;
  const indexes = inOrder(letters.map((letter) => ALPHABET.indexOf(letter.toUpperCase())));
  const areLabels = indexes.every((index) => index >= 0 && index < count);
  if (letters.length === 0 || !areLabels || indexes.length < letters.length) return undefined;
  return { indexes, isEither: isOr || /[/|]/.test(text) };
}

function inOrder(indexes: number[]): number[] {
  return [...new Set(indexes)].sort((one, other) => one - other);
}
