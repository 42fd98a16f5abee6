import type { Language } from '@quaestio/contracts';
import { fold, inAnyLanguage } from '../lexicon/lexicons.js';
import { readNumber } from './number.js';
import { read, type Reading, refuse } from './reading.js';

const OPTION_WORDS = inAnyLanguage(({ optionWords }) => optionWords).join('|');
const LABEL = new RegExp(`^(?:(?:${OPTION_WORDS}) ){0,2}\\(?([a-z]|\\d{1,3})(?:\\)?$|[.):-]| -)`);
const AND = inAnyLanguage(({ and }) => and).join('|');
/** Captured, so that an option which holds one can be put together again. */
const SEPARATOR = new RegExp(`([,;\\n] ?(?:(?:${AND}) (?!(?:${AND}) ))?| (?:${AND}|&) )`, 'i');
const MOST_PIECES = 200;

/** The options of a question, and the ways to name one. */
export class Choices {
  private readonly plain: string[];
  private readonly numbers: (number | undefined)[];

  constructor(
    private readonly options: readonly string[],
    private readonly language: Language | null,
  ) {
    this.plain = options.map(plain);
    this.numbers = options.map((option) => this.numberIn(option));
  }

  one(text: string): Reading<string> {
    const option = this.find(text);
    return option === undefined ? this.refusal('one option') : read(option);
  }

  /** In the order of the options. Each item is one option, or a typed list of them. */
  several(items: readonly string[]): Reading<string[]> {
    const chosen = items.flatMap((item) => this.findAll(item));
    if (chosen.length === 0 || chosen.includes(undefined)) return this.refusal('options');
    return read(this.options.filter((option) => chosen.includes(option)));
  }

  private find(text: string): string | undefined {
    return this.byText(text) ?? this.byValue(text) ?? this.byLabel(text);
  }

  private findAll(list: string): (string | undefined)[] {
    const parts = list.replace(/[^\S\n]+/g, ' ').split(SEPARATOR);
    if (parts.length > 2 * MOST_PIECES) return [this.byText(list)];
    const found: (string | undefined)[] = [];
    for (let start = 0; start < parts.length;) {
      const { end, option } = this.longestOption(parts, start);
      found.push(...(option === undefined ? this.findInPiece(parts[start] ?? '') : [option]));
      start = end + 2;
    }
    return found;
  }

  /** "Rock and roll" is one option before it is two. */
  private longestOption(parts: string[], start: number) {
    let longest: { end: number; option?: string } = { end: start };
    for (let end = start; end < parts.length; end += 2) {
      const run = parts.slice(start, end + 1).join('');
      const option = this.byText(run);
      const opening = plain(run);
      if (option !== undefined) longest = { end, option };
      else if (!this.plain.some((text) => text.startsWith(opening))) break;
    }
    return longest;
  }

  private findInPiece(piece: string): (string | undefined)[] {
    const text = piece.trim();
    if (text === '') return [];
    const isSpacedLabels = /^(?:[a-z]|\d+)(?: (?:[a-z]|\d+))+$/i.test(text);
    return (isSpacedLabels ? text.split(' ') : [text]).map((each) => this.find(each));
  }

  /** `Aa` and `aa` may be two options, so the exact text comes first. */
  private byText(text: string): string | undefined {
    const exact = text.trim().normalize();
    const folded = plain(text);
    return (
      this.options.find((option) => option === exact) ??
      only(this.options.filter((_, index) => this.plain[index] === folded))
    );
  }

  private byValue(text: string): string | undefined {
    const value = this.numberIn(text);
    if (value === undefined) return undefined;
    return only(this.options.filter((_, index) => this.numbers[index] === value));
  }

  private byLabel(text: string): string | undefined {
    const folded = plain(text);
    const [opening, label] = LABEL.exec(folded) ?? [];
    if (opening === undefined || label === undefined) return undefined;
    const index = this.indexOfLabel(label);
    const rest = folded.slice(opening.length).trim();
    return rest === '' || rest === this.plain[index] ? this.options[index] : undefined;
  }

  /** Where the options are themselves numbers or letters, such a label is a wrong answer. */
  private indexOfLabel(label: string): number {
    if (/\d/.test(label)) return this.takesPositions() ? Number(label) - 1 : -1;
    return this.takesLetters() ? label.charCodeAt(0) - 'a'.charCodeAt(0) : -1;
  }

  private takesPositions(): boolean {
    return !this.plain.some((option) => /\d/.test(option));
  }

  private takesLetters(): boolean {
    return this.plain.filter((option) => /^[a-z]$/.test(option)).length < 2;
  }

  private numberIn(text: string): number | undefined {
    const reading = /[%\p{Sc}]/u.test(text) ? undefined : readNumber(text, '', this.language);
    return reading?.ok ? reading.value : undefined;
  }

  private refusal(wanted: string) {
    const ways = this.takesLetters() ? 'text or by letter (a is the first)' : 'text';
    return refuse('answer_invalid', `Choose ${wanted} from the list, by ${ways}.`);
  }
}

/** Superscripts keep a mark, or 2³ would be 23. */
function plain(text: string): string {
  return fold(text.replace(/[²³¹\u2070-\u207f]+/g, '^$&')).replace(/^¡|(?<=\p{L})!$|\.$/gu, '');
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
