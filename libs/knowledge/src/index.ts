export { createKnowledge, type Knowledge, type KnowledgeOptions } from './knowledge.js';
export type { AddOptions, EmbeddingOutcome, RetrieveOptions, Shelf } from './shelf.js';
export { type Changed, changeShelf, type ShelfChange } from './store/changes.js';
export type { NewMaterial } from './store/documents.js';
export type { Page } from './text/split-passages.js';
