import type { DatasetItem } from '@quaestio/extract';
import { auditQuestions, type Fault } from './audit.js';

/** A dataset's question, with its position from 0 and what is wrong with it before any solving. */
export interface SetQuestion {
  position: number;
  item: DatasetItem;
  faults: Fault[];
}

export function describeQuestions(items: readonly DatasetItem[]): SetQuestion[] {
  return auditQuestions(items).map((faults, position) => ({
    position,
    item: items[position] as DatasetItem,
    faults,
  }));
}
