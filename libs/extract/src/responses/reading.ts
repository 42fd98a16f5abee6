import type { ColumnLog } from '../dataset/columns.js';
import type { DatasetItem } from '../dataset/item.js';
import type { AnswerSheets } from './answer-sheets.js';
import type { People } from './people.js';

/** What the readers of one file of responses share. */
export interface Reading {
  items: readonly DatasetItem[];
  people: People;
  gathered: AnswerSheets;
  log: ColumnLog;
  /** The bare names of the columns to leave out. */
  ignored: ReadonlySet<string>;
  warnings: string[];
}
