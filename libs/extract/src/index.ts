export type { Dataset, DatasetItem } from './dataset/item.js';
export { mayNameQuestion } from './records/implied-paths.js';
export type { SourceFile } from './files/source-file.js';
export { KEY_STYLES, type KeyStyle } from './key/key-readings.js';
export { type DatasetOptions, readDataset } from './read-dataset.js';
export { type Choices, readChoices } from './key/choices.js';
export { languageOfHeadings } from './lexicon/classes/words.js';
export { type AnswerSheet, type GivenResponse, isBlankResponse } from './responses/answer-sheet.js';
export { ATTEMPT_RULES } from './responses/attempts.js';
export { readDecisions, type WrittenDecision } from './responses/read-decisions.js';
export {
  readResponses,
  type Responses,
  type ResponsesOptions,
} from './responses/read-responses.js';
export type { DocumentOptions } from './documents/document.js';
export { type PagedText, readPages } from './documents/read-document.js';
export type { Exam } from './exam/parse-exam.js';
export { parseText } from './exam/parse-text.js';
export { readExam } from './exam/read-exam.js';
export { type PrintedKey, readPrintedKey } from './key/read-printed-key.js';
export {
  createAttachmentReader,
  createExtractor,
  type ExtractOptions,
  type Extractor,
} from './attachments/extractor.js';
export { checkOcr } from './ocr/check-ocr.js';
export { readAttachedPages } from './attachments/attached-pages.js';
export { shortNames } from './files/sources.js';
export { type Outputs, type OutputsOptions, readOutputs } from './logs/read-outputs.js';
export type { HarnessVerdict } from './logs/producer.js';
export { type FieldPaths, MAPPED_FIELDS } from './records/field-paths.js';
export { labelledSheet } from './responses/joined-sheets.js';
