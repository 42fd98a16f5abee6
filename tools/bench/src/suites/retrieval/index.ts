import { parseArgs } from 'node:util';
import type { SuiteOptions } from '../../harness/suite.js';
import { withLocalEmbedder } from './local-embedder.js';
import { measureQuality } from './quality.js';
import { measureScale } from './scale.js';
import { readSets } from './sets.js';

/** `retrieval [quality|scale] [--model NAME]`, where NAME is a sentence-transformers model. */
export async function run(options: SuiteOptions): Promise<void> {
  const { values, positionals } = parseArgs({
    args: options.args,
    options: { model: { type: 'string' }, dimensions: { type: 'string', default: '1024' } },
    allowPositionals: true,
  });
  const sets = readSets(options);
  const wants = (part: string) => positionals.length === 0 || positionals.includes(part);
  if (wants('quality')) {
    if (values.model)
      await withLocalEmbedder(values.model, (embedder) => measureQuality(sets, embedder));
    else await measureQuality(sets);
  }
  if (wants('scale')) await measureScale(sets, Number(values.dimensions));
}
