import * as v from 'valibot';
import { Proportion } from './fields.js';

export const MaterialSchema = v.object({
  document_id: v.string(),
  title: v.string(),
  source: v.string(),
});
export type Material = v.InferOutput<typeof MaterialSchema>;

export const SearchHitSchema = v.object({
  ...MaterialSchema.entries,
  snippet: v.string(),
  score: Proportion,
});
export type SearchHit = v.InferOutput<typeof SearchHitSchema>;
