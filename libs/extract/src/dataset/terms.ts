import { ANSWER_FORMS, type AnswerForm, type KeyLeeway } from '@quaestio/contracts';
import { formNamed, looksLikeMarks } from '../lexicon/classes/words.js';
import type { Field } from '../lexicon/lexicon.js';
import { anyPhrase, anyWord, fieldNamed } from '../lexicon/words.js';
import { type ColumnLog, UNKNOWN_MARKS } from './columns.js';
import type { Entry } from './entry.js';
import type { DatasetItem } from './item.js';
import type { Layout } from './layout.js';
import { versionHeaded, versionIn } from './versions.js';

/** How a question is marked, besides its key. */
export interface Terms extends KeyLeeway {
  points?: number | undefined;
  form?: AnswerForm | undefined;
}

export const TERM_FIELDS: readonly Field[] = ['points', 'tolerance', 'accepted', 'form'];

const POINTS_WORD = new RegExp(`\\s*${anyPhrase('points')}\\.?$`, 'iu');
const ANNULS = new RegExp(`^\\s*${anyWord('annulled')}\\.?\\s*$`, 'i');
const AMOUNT = /^(\d{1,9}(?:[.,]\d+)?(?:e-\d+)?|[.,]\d+)(?:\/([1-9]\d*))?$/i;

const MAY_BE_POINTS = 'holds numbers, and is not understood; if they are points, name it "Points"';
const MAY_BE_KEYS =
  'holds letters, and is not understood; if they are right too, name it "Accepted answers"';

/** What a dataset's fields are read as. The others belong to files of responses. */
const READ_AS: Partial<Record<Field, string>> = {
  id: 'id',
  question: 'question',
  statement: 'question',
  text: 'question',
  context: 'context',
  options: 'options',
  key: 'key',
  keyText: 'key',
  keyIndex: 'key',
  answer: 'key',
  language: 'language',
  category: 'category',
  difficulty: 'difficulty',
  subject: 'subject',
  topic: 'topic',
  points: 'points',
  tolerance: 'tolerance',
  accepted: 'accepted_answers',
  form: 'form',
  version: 'version',
};

/** "1,5", "0.25" or "1/2". */
function amountIn(text: string): number | undefined {
  const [, figure, divisor = '1'] = AMOUNT.exec(text.trim()) ?? [];
  return figure === undefined ? undefined : Number(figure.replace(',', '.')) / Number(divisor);
}

export function pointsIn(text: string): number | undefined {
  const amount = text.replace(POINTS_WORD, '');
  return amountIn(amount.trim() === '½' ? '1/2' : amount);
}

interface UnreadColumns {
  unknown: number[];
  /** Those whose names look as if they bore on marks. */
  suspects: number[];
  spareKeys: number[];
}

/** Reads the terms of each question of one file, and logs its columns. */
export class TermsReader {
  private readonly unread = new Map<Layout, UnreadColumns>();

  /** `ownReading` gives what a name is read as where only this kind of file has it. */
  constructor(
    readonly log: ColumnLog,
    private readonly ownReading: (name: string) => string | undefined = () => undefined,
  ) {}

  read(entry: Entry, key: string | undefined): Terms {
    const { unknown, suspects } = this.unreadOf(entry.layout);
    for (const column of unknown) {
      const [name = '', value] = [entry.layout.names[column], entry.values[column]];
      if (suspects.includes(column) && entry.isFilled(column)) this.log.doubt(name, UNKNOWN_MARKS);
      else if (typeof value === 'string' && ANNULS.test(value))
        this.log.doubt(name, `says "${value}" in ${entry.place}; to annul, write that as the key`);
    }
    const listed = entry.value('accepted');
    const accepted = Array.isArray(listed)
      ? listed.filter((one) => typeof one === 'string' || typeof one === 'number').map(String)
      : this.term(entry, 'accepted', acceptedIn, 'answers parted by "|"');
    return {
      points: this.term(entry, 'points', pointsIn, 'a number of points'),
      absolute_tolerance: this.term(
        entry,
        'tolerance',
        (text) => toleranceIn(text, key),
        'a margin such as 0.5, or a percentage of a key that is a plain number',
      ),
      accepted_answers: accepted,
      form: this.term(entry, 'form', formNamed, `one of ${ANSWER_FORMS.join(', ')}`),
    };
  }

  /** Doubts any column that is not read and holds numbers, letters or another key. */
  doubtUnread(entry: Entry): void {
    const { layout } = entry;
    const { unknown, spareKeys } = this.unreadOf(layout);
    const textAt = (column: number) => String(entry.values[column] ?? '').trim();
    for (const column of [...unknown, ...layout.optionColumns]) {
      const name = layout.names[column] ?? '';
      if (name.trim() === '' || this.ownReading(name)) continue;
      if (pointsIn(textAt(column)) !== undefined) this.log.doubt(name, MAY_BE_POINTS);
      else if (/^[A-E]$/i.test(textAt(column))) this.log.doubt(name, MAY_BE_KEYS);
    }
    const key = String(entry.value('keyText', 'key', 'answer')).trim();
    for (const column of spareKeys.filter((one) => ![key, ''].includes(textAt(one))))
      this.log.doubt(layout.names[column] ?? '', `disagrees with the key in ${entry.place}`);
  }

  /** A column of such a name may hold anything, so what cannot be read is a doubt and no error. */
  private term<Value>(
    entry: Entry,
    field: Field,
    read: (text: string) => Value | undefined,
    wanted: string,
  ): Value | undefined {
    const [column, rival] = entry.layout
      .columns(field)
      .filter((one) => entry.isFilled(one) && !this.ownReading(entry.layout.names[one] ?? ''));
    if (column === undefined) return undefined;
    const { names } = entry.layout;
    const [name = '', written] = [names[column], entry.values[column]];
    if (rival !== undefined && entry.values[rival] !== written) {
      this.log.doubt(names[rival] ?? '', `disagrees with "${name}" in ${entry.place}`);
    }
    const text = typeof written === 'object' ? JSON.stringify(written) : String(written).trim();
    const value = read(text);
    if (value === undefined) {
      this.log.doubt(name, `has "${text.slice(0, 40)}" in ${entry.place}, which is not ${wanted}`);
    }
    return value;
  }

  private unreadOf(layout: Layout): UnreadColumns {
    const known = this.unread.get(layout);
    if (known) return known;
    const [mainKey] = (['keyText', 'key', 'answer'] as const).flatMap((key) => layout.columns(key));
    const spareKeys: number[] = [];
    const unknown = layout.names.flatMap((name, column) => {
      const field = fieldNamed(name)?.field;
      const isOption = layout.optionColumns.includes(column);
      const readAs = this.ownReading(name) ?? (isOption ? 'options' : field && READ_AS[field]);
      const isSpare =
        readAs === 'key' && !this.ownReading(name) && field !== 'keyIndex' && column !== mainKey;
      if (isSpare) spareKeys.push(column);
      this.log.note(name, isSpare ? 'spare_key' : (readAs ?? 'unknown'));
      return readAs ? [] : column;
    });
    const isSuspect = (name = '') => looksLikeMarks(name) || versionHeaded(name) !== undefined;
    const unread = {
      unknown,
      spareKeys,
      suspects: unknown.filter((column) => isSuspect(layout.names[column])),
    };
    this.unread.set(layout, unread);
    return unread;
  }
}

export function versionOf(entry: Entry): string | undefined {
  const written = entry.value('version');
  return typeof written === 'string' || typeof written === 'number'
    ? versionIn(String(written))
    : undefined;
}

export function applyTerms(item: Pick<DatasetItem, 'question' | 'form'>, terms: Terms): void {
  const { form, points, absolute_tolerance, accepted_answers } = terms;
  if (form) item.form = form;
  if (points !== undefined) item.question.points = points;
  if (absolute_tolerance != null) item.question.absolute_tolerance ??= absolute_tolerance;
  if (accepted_answers?.length) item.question.accepted_answers ??= accepted_answers;
}

function acceptedIn(text: string): string[] | undefined {
  const answers = text.split(/[|\n]/).map((answer) => answer.trim());
  // The bars of "|x|" part nothing.
  return answers.includes('') ? [text] : answers;
}

function toleranceIn(text: string, key: string | undefined): number | undefined {
  const margin = amountIn(text.replace(/^(?:±|\+\/?-)|%$/g, ''));
  if (margin === undefined || !text.endsWith('%')) return margin;
  // "1.500" is not plain: its size depends on the language.
  const size = /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(key ?? '')
    ? undefined
    : amountIn(key?.replace(/^[-−]/, '') ?? '');
  return size === undefined ? undefined : Number(((size * margin) / 100).toPrecision(12));
}
