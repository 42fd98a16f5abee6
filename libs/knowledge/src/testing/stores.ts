import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createKnowledge } from '../knowledge.js';

const root = mkdtempSync(join(tmpdir(), 'quaestio-knowledge-'));
const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((knowledge) => knowledge.close())));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const newPath = () => join(mkdtempSync(join(root, 'case-')), 'store.db');

export function open(options = {}) {
  const knowledge = createKnowledge({ path: ':memory:', ...options });
  opened.push(knowledge);
  return knowledge;
}

/** Adds each text under its key. */
export async function fill(shelf, contents) {
  for (const [document_id, content] of Object.entries(contents)) {
    await shelf.add({ document_id, title: '-', content });
  }
  return shelf;
}

export const idsOf = ({ hits }) => hits.map(({ document_id }) => document_id);
export const found = async (shelf, query) => idsOf(await shelf.search({ query }));
