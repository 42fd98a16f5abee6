import type { Embedder } from '@quaestio/contracts';
import type { Connection } from './connection.js';
import { loadSdk } from './load-sdk.js';

/** The smallest batch limit among common servers: Hugging Face's Text Embeddings Inference. */
const TEXTS_PER_REQUEST = 32;

export function createEmbedder(connection: Connection): Embedder {
  return {
    name: connection.provider.model,
    async embed(texts, as, options = {}) {
      const sdk = await loadSdk();
      const vectors: number[][] = [];
      while (vectors.length < texts.length) {
        const batch = texts.slice(vectors.length, vectors.length + TEXTS_PER_REQUEST);
        const call = await sdk.embed(connection, batch, as, options);
        if (!call.ok) return call;

        const size = (vectors[0] ?? call.value[0])?.length;
        const isWhole = call.value.length === batch.length;
        if (!isWhole || !size || call.value.some((vector) => vector.length !== size)) {
          const warning = `${connection.title} did not give each text one vector, all of one size.`;
          return { ok: false, warning };
        }
        vectors.push(...call.value);
        options.onProgress?.({ done: vectors.length, total: texts.length });
      }
      return { ok: true, vectors };
    },
  };
}
