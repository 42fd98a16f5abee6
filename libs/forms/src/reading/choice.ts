import type { Language } from '@quaestio/contracts';
import { fold, inAnyLanguage, LEXICONS } from '../lexicon/lexicons.js';
import { readNumber } from './number.js';
import { read, type Reading, refuse } from './reading.js';

const OPTION_WORDS = inAnyLanguage(({ optionWords }) => optionWords).join('|');
const LABEL = new RegExp(`^(?:(?:${OPTION_WORDS}) ){0,2}\\(?([a-z]|\\d{1,3})(?:\\)?$|[.):-]| -)`);
const AND_WORDS = inAnyLanguage(({ and }) => and);
const AND = AND_WORDS.join('|');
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
    if (this.isTextAndLabel(text)) return ambiguous(text);
    const option = this.find(text);
    return option === undefined ? this.refusal('one option') : read(option);
  }

  /** In the order of the options. Each item is one option, or a typed list of them. */
  several(given: readonly string[]): Reading<string[]> {
    const items = [...new Set(given)];
    if (items.length > MOST_PIECES) return this.refusal('options');
    const doubtful = items.find((item) => this.hasTwoReadings(item));
    if (doubtful !== undefined) return ambiguous(doubtful);
    const chosen = items.flatMap((item) => this.findAll(item));
    if (chosen.length === 0 || chosen.includes(undefined)) return this.refusal('options');
    return read(this.options.filter((option) => chosen.includes(option)));
  }

  /** Among Python, C and Java, "c" names two. The exact text is how a program names one. */
  private isTextAndLabel(text: string): boolean {
    if (this.options.includes(text.trim())) return false;
    const [byText, byLabel] = [this.byText(text), this.byLabel(text)];
    return byText !== undefined && byLabel !== undefined && byText !== byLabel;
  }

  private hasTwoReadings(list: string): boolean {
    if (this.options.includes(list.trim())) return false;
    const letters = list.match(/(?<![^\s,;])[a-z](?![^\s,;])/gi) ?? [];
    if ([...new Set(letters)].some((letter) => this.isTextAndLabel(letter))) return true;
    // In "a e c", the e is an option's letter or another language's "and".
    const ownAnd = this.language ? LEXICONS[this.language].and : [];
    const joiners = fold(list).match(/(?<=\b[a-z],? )[a-z](?= [a-z]\b)/g) ?? [];
    return joiners.some(
      (word) => AND_WORDS.includes(word) && !ownAnd.includes(word) && this.byLabel(word),
    );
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

function ambiguous(text: string) {
  const remedy = 'Write each option exactly as it is shown, with commas between several.';
  return refuse('answer_ambiguous', `"${text.trim().slice(0, 50)}" has two readings. ${remedy}`);
}

/** Superscripts keep a mark, or 2³ would be 23. */
function plain(text: string): string {
  return fold(text.replace(/[²³¹\u2070-\u207f]+/g, '^$&')).replace(/^¡|(?<=\p{L})!$|\.$/gu, '');
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
