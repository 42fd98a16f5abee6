import type { Problem, Retriever, SearchHit } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import type { Inquiry } from './inquiry.js';

/** The passages of the study materials that bear on a question. */
export async function retrieve(
  problem: Problem,
  retriever: Retriever | undefined,
  inquiry: Inquiry,
): Promise<SearchHit[]> {
  if (retriever === undefined) return [];
  try {
    const options = { ...inquiry.callOptions, choices: problem.options ?? [] };
    const { hits, warnings } = await retriever.retrieve(problem.question, options);
    inquiry.warn(...warnings);
    inquiry.trace.add('material_retrieval', 'completed', `${hits.length} found`);
    return hits;
  } catch (error) {
    inquiry.throwIfCancelled();
    inquiry.fail(`The study materials could not be searched: ${errorMessage(error)}`);
    inquiry.trace.add('material_retrieval', 'failed', errorMessage(error));
    return [];
  }
}
