import { questionId } from '@quaestio/contracts/internal';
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

const PART = /^(\D{0,16}\d{1,3})(?:[ .]?\(?([a-h])|(\.[1-9]\d?))[.)]?$/i;

/** A part of a question in one spelling: "1a" for "1 a)" or "Q1A", and "1.2" for "Questão 1.2". */
export function partLabel(name: string): string | undefined {
  const [, whole = '', letter, figure] = PART.exec(name.trim()) ?? [];
  const number = questionNumber(whole);
  return number === undefined ? undefined : `${number}${letter?.toLowerCase() ?? figure}`;
}

/** The number of a question, or of the one that it is a part of. */
export function labelledNumber(name: string): number | undefined {
  const part = partLabel(name);
  return part === undefined ? questionNumber(name) : parseInt(part);
}

/** Finds the questions that another file names: by id, by number, or by their words. */
export class QuestionFinder {
  private readonly inOrder: number[] = [];
  // Each index is built when it is first needed, as a large set seldom needs more than one.
  private readonly byId = this.indexBy((item) => comparable(this.idOf(item)));
  private readonly byRetypedId = this.indexBy((item) => withSpaces(this.idOf(item)));
  private readonly byNumber = this.indexBy((item) => questionNumber(this.idOf(item)));
  private readonly byPart = this.indexBy((item) => partLabel(this.idOf(item)));
  private readonly byWords = this.indexBy(({ question }) => looseWords(question.question));

  /** Given a version, it finds only that version's questions, by their numbers there. */
  constructor(
    private readonly items: readonly DatasetItem[],
    private readonly version?: string,
  ) {
    items.forEach((item, position) => {
      if (version === undefined || (item.version ?? version) === version)
        this.inOrder.push(position);
    });
  }

  /** Whether the dataset itself gave any question a number for its id. */
  get hasNumbers(): boolean {
    return (
      this.byNumber().size > 0 && this.items.some(({ question }) => questionId(question) !== null)
    );
  }

  /** Positions from 0: several where an id is repeated. */
  find(name: string): readonly number[] {
    const named = this.byId().get(comparable(name)) ?? this.numbered(name);
    return listed(named ?? this.byWords().get(looseWords(name)) ?? this.retyped(name));
  }

  findByWords(words: string): readonly number[] {
    return listed(this.byWords().get(looseWords(words)));
  }

  /** Every position, in the order in which the questions were set. */
  all(): readonly number[] {
    return this.inOrder;
  }

  private idOf({ id, number }: DatasetItem): string {
    return this.version === undefined ? id : (number ?? id);
  }

  private indexBy<Key>(keyOf: (item: DatasetItem) => Key | undefined): () => Map<Key, Positions> {
    let index: Map<Key, Positions> | undefined;
    return () => {
      if (index) return index;
      index = new Map();
      for (const position of this.inOrder) {
        const key = keyOf(this.items[position] as DatasetItem);
        if (key !== undefined) append(index, key, position);
      }
      return index;
    };
  }

  /** "Pt 1" names the id `pt-1`, unless it could name another too. */
  private retyped(name: string): number | undefined {
    const positions = this.byRetypedId().get(withSpaces(name));
    return typeof positions === 'number' ? positions : undefined;
  }

  /** Where no id is a number, a number is a position. */
  private numbered(name: string): Positions | undefined {
    const [number, part] = [questionNumber(name), partLabel(name)];
    if (number === undefined) return part === undefined ? undefined : this.byPart().get(part);
    return this.byNumber().size > 0 ? this.byNumber().get(number) : this.inOrder[number - 1];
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

/** A lone position is not kept in a list, which would take ten times the memory. */
type Positions = number | number[];

function listed(positions: Positions = []): number[] {
  return typeof positions === 'number' ? [positions] : positions;
}

function append<Key>(index: Map<Key, Positions>, key: Key, position: number): void {
  const known = index.get(key);
  if (Array.isArray(known)) known.push(position);
  else index.set(key, known === undefined ? position : [known, position]);
}
