import type { Question } from '@quaestio/contracts';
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
}

export interface Dataset {
  items: DatasetItem[];
  warnings: string[];
}

/** What a reader gives. A key that could be read in several ways waits for the whole file. */
export interface Draft extends Omit<DatasetItem, 'id'> {
  writtenKey?: WrittenKey;
}

export interface Drafts {
  drafts: Draft[];
  warnings: string[];
}
