import { anyWord, bareName } from '../lexicon/words.js';
import type { DatasetItem } from './item.js';

const NUMBER = /^(\D{0,16})(\d{1,9}(?:\.0+|(?:\.\d+)?e\+\d+)?)[.)]?$/i;
const NUMBERED = new RegExp(`^(?:${anyWord('questionNumber')}|#)?$`);

/** The number in "7", "07", "7.0", "Q7" or "Questão 7". */
export function questionNumber(name: string): number | undefined {
  const [, prefix = '', digits] = NUMBER.exec(name.trim().normalize('NFKC')) ?? [];
  const number = Number(digits);
  return Number.isInteger(number) && NUMBERED.test(bareName(prefix)) ? number : undefined;
}

/** Finds the questions that another file names: by id, by number, or by their words. */
export class QuestionFinder {
  private readonly byId = new Map<string, number[]>();
  private readonly byRetypedId = new Map<string, number[]>();
  private readonly byNumber = new Map<number, number[]>();
  private readonly byWords = new Map<string, number[]>();
  private readonly inOrder: number[] = [];

  /** Given a version, it finds only that version's questions, by their numbers there. */
  constructor(items: readonly DatasetItem[], version?: string) {
    items.forEach((item, index) => {
      if (version !== undefined && (item.version ?? version) !== version) return;
      const id = version === undefined ? item.id : (item.number ?? item.id);
      this.inOrder.push(index);
      const number = questionNumber(id);
      append(this.byId, comparable(id), index);
      append(this.byRetypedId, withSpaces(id), index);
      if (number !== undefined) append(this.byNumber, number, index);
      append(this.byWords, looseWords(item.question.question), index);
    });
  }

  /** Positions from 0: several where an id is repeated. */
  find(name: string): readonly number[] {
    const named = this.byId.get(comparable(name)) ?? this.numbered(name);
    return named ?? this.byWords.get(looseWords(name)) ?? this.retyped(name);
  }

  findByWords(words: string): readonly number[] {
    return this.byWords.get(looseWords(words)) ?? [];
  }

  /** Every position, in the order in which the questions were set. */
  all(): readonly number[] {
    return this.inOrder;
  }

  /** "Pt 1" names the id `pt-1`, unless it could name another too. */
  private retyped(name: string): number[] {
    const positions = this.byRetypedId.get(withSpaces(name)) ?? [];
    return positions.length === 1 ? positions : [];
  }

  /** Where no id is a number, a number is a position. */
  private numbered(name: string): number[] | undefined {
    const number = questionNumber(name);
    if (number === undefined) return undefined;
    if (this.byNumber.size > 0) return this.byNumber.get(number);
    const position = this.inOrder[number - 1];
    return position === undefined ? undefined : [position];
  }
}

function comparable(text: string): string {
  return text.trim().normalize('NFC').toLowerCase();
}

/** An export may change a question's spacing, and a form's author its closing mark. */
function looseWords(text: string): string {
  return comparable(text)
    .replace(/\s+/g, ' ')
    .replace(/^¿|[ .:?*]{1,4}$/g, '');
}

function withSpaces(id: string): string {
  return comparable(id).replace(/[\s_-]+/g, ' ');
}

function append<Key>(lists: Map<Key, number[]>, key: Key, index: number): void {
  const list = lists.get(key);
  if (list) list.push(index);
  else lists.set(key, [index]);
}
