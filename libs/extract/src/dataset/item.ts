import type { AnswerForm, ColumnReading, Question } from '@quaestio/contracts';
import type { WrittenKey } from '../key/written-key.js';

/** A question of a dataset, with the labels that reports group by. */
export interface DatasetItem {
  /** Its own id or, without one, its position from 1. */
  id: string;
  question: Question;
  /** Where it stands in its file, such as "row 3". */
  place: string;
  language?: string;
  category?: string;
  difficulty?: string;
  /** How an answer must be written, where the file says so. */
  form?: AnswerForm;
  /** Only the pupils of this version of the test were set it. */
  version?: string;
  /** What it is called within its version, where there are several. */
  number?: string;
  annulled?: boolean;
  /** The file kept its key apart from the wrong options, so their order is Quaestio's own. */
  isUnordered?: boolean;
  /** Some options read as letters, and the file names options by their labels all the same. */
  isLabelled?: boolean;
  /** The file gave its key and not its words. */
  isBare?: boolean;
}

export interface Dataset {
  items: DatasetItem[];
  /** Of the dataset and of its separate key. A document has none. */
  columns?: ColumnReading[];
  warnings: string[];
}

/** What a reader gives. A key that could be read in several ways waits for the whole file. */
export interface Draft extends Omit<DatasetItem, 'id'> {
  writtenKey?: WrittenKey;
}

export interface Drafts {
  drafts: Draft[];
  columns?: ColumnReading[];
  warnings: string[];
}
