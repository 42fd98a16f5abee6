export type { Dataset, DatasetItem } from './dataset/item.js';
export type { SourceFile } from './files/source-file.js';
export { KEY_STYLES, type KeyStyle } from './key/key-readings.js';
export { type DatasetOptions, readDataset } from './read-dataset.js';
export type { AnswerSheet, GivenResponse } from './responses/answer-sheets.js';
export { readResponses, type Responses } from './responses/read-responses.js';
export type { DocumentOptions } from './documents/document.js';
export { type PagedText, readPages } from './documents/read-document.js';
