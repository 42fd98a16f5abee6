import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { dataPath, type SuiteOptions } from '../../harness/suite.js';

export interface RetrievalSet {
  name: string;
  passages: { id: string; text: string }[];
  queries: { text: string; relevant: string[] }[];
}

export function readSets(options: SuiteOptions): RetrievalSet[] {
  return readdirSync(dataPath(options, 'retrieval')).map((file) => ({
    ...(JSON.parse(readFileSync(dataPath(options, 'retrieval', file), 'utf8')) as RetrievalSet),
    name: basename(file, '.json'),
  }));
}
