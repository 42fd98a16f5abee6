import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type Embedder, parseSettings } from '@quaestio/contracts';
import { createProviders } from '@quaestio/solver';
import { pythonWith } from '../../harness/python.js';

const SCRIPT = fileURLToPath(new URL('serve_embeddings.py', import.meta.url));

/** Serves a Hugging Face model on loopback, and gives `work` Quaestio's own client for it. */
export async function withLocalEmbedder(
  model: string,
  work: (embedder: Embedder | undefined) => Promise<void>,
): Promise<void> {
  const server = spawn(pythonWith(['sentence-transformers']), [SCRIPT, model], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [port] = (await once(server.stdout, 'data')) as [Buffer];
    const settings = parseSettings({
      QUAESTIO_EMBEDDING_BASE_URL: `http://127.0.0.1:${Number(String(port))}/v1`,
      QUAESTIO_EMBEDDING_MODEL: model,
      QUAESTIO_EMBEDDING_TIMEOUT_SECONDS: '600',
    });
    await work(createProviders(settings).embedder);
  } finally {
    server.kill();
  }
}
