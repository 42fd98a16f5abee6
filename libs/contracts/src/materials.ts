import * as v from 'valibot';
import { Count, described, filledText, integerBetween, Lines, Proportion } from './fields.js';
import { LIMITS } from './limits.js';
import { AttachmentSchema } from './question.js';

/** A document's id, title or source. */
export const MaterialName = filledText(LIMITS.materialNameChars);

export const MaterialSchema = v.object({
  document_id: v.string(),
  title: v.string(),
  source: v.string(),
});
export type Material = v.InferOutput<typeof MaterialSchema>;

export const AddMaterialRequestSchema = v.object({
  document_id: described(MaterialName, 'Your name for the document. The same id replaces it.'),
  title: MaterialName,
  content: described(
    v.nullish(v.string()),
    'The text, plain or Markdown. Or give path or attachment.',
  ),
  path: described(v.nullish(v.string()), 'A local PDF, DOCX, Markdown, text or image file.'),
  attachment: v.nullish(AttachmentSchema),
  source: described(
    v.nullish(v.string()),
    "What a hit cites: the file's name or the title, unless given.",
  ),
});
export type AddMaterialRequest = v.InferOutput<typeof AddMaterialRequestSchema>;

export const AddedMaterialSchema = v.object({
  ...MaterialSchema.entries,
  passages: Count,
  replaced: v.boolean(),
  warnings: Lines,
});
export type AddedMaterial = v.InferOutput<typeof AddedMaterialSchema>;

export const RemovedMaterialSchema = v.object({
  document_id: v.string(),
  removed: v.boolean(),
  warnings: Lines,
});
export type RemovedMaterial = v.InferOutput<typeof RemovedMaterialSchema>;

const StoredMaterialSchema = v.object({
  ...MaterialSchema.entries,
  passages: Count,
  characters: Count,
  added_at: v.string(),
});
export type StoredMaterial = v.InferOutput<typeof StoredMaterialSchema>;

export const MaterialListSchema = v.object({
  materials: v.array(StoredMaterialSchema),
  count: Count,
  /** Passages that the configured embedding model has yet to embed; null when there is no model. */
  pending_embeddings: v.nullable(Count),
  warnings: Lines,
});
export type MaterialList = v.InferOutput<typeof MaterialListSchema>;

export const SearchRequestSchema = v.object({
  query: described(
    filledText(LIMITS.questionChars),
    'Plain words or a question. It has no operators.',
  ),
  top_k: v.nullish(integerBetween(1, LIMITS.searchResults), 5),
});
export type SearchRequest = v.InferInput<typeof SearchRequestSchema>;

export const SearchHitSchema = v.object({
  ...MaterialSchema.entries,
  snippet: v.string(),
  score: Proportion,
  /** The source, with the page if it has pages: "apostila.pdf, p. 12". */
  citation: v.optional(v.string()),
  /** As printed in a citation: the first page is 1. */
  page: v.nullish(Count),
  heading: v.nullish(v.string()),
});
export type SearchHit = v.InferOutput<typeof SearchHitSchema>;

export interface SearchResult {
  hits: SearchHit[];
  warnings: string[];
}
