import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import {
  InputError,
  isStorageError,
  LIMITS,
  parseInput,
  type SearchHit,
} from '@quaestio/contracts';
import { integerBetween } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings, type Materials } from '@quaestio/runtime';
import { addFiles } from './add-files.js';
import { counted, print, progressLine, say } from '../terminal.js';

const FLAGS = {
  id: { type: 'string' },
  title: { type: 'string' },
  source: { type: 'string' },
  top: { type: 'string' },
  json: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];
type Action = (materials: Materials, words: string[], flags: Flags) => Promise<number>;

const ACTIONS = new Map<string, Action>(
  Object.entries({ add: addFiles, search, list, remove, reindex }),
);

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [name = '', ...words] = positionals;
  const action = ACTIONS.get(name);
  if (!action)
    throw new InputError(
      'materials',
      `needs one of ${[...ACTIONS.keys()].join(', ')}; see quaestio --help`,
    );
  const settings = loadSettings();
  settings.warnings.forEach(say);

  const quaestio = createQuaestio(settings);
  try {
    return await action(quaestio.materials, words, values);
  } catch (error) {
    if (!isStorageError(error)) throw error;
    say(`quaestio: ${error.message}`);
    return 1;
  } finally {
    await quaestio.close();
  }
}

async function search(
  materials: Materials,
  words: string[],
  { top, json }: Flags,
): Promise<number> {
  const top_k =
    top === undefined
      ? undefined
      : parseInput(integerBetween(1, LIMITS.searchResults), Number(top), '--top');
  const { hits, warnings } = await materials.search({ query: words.join(' '), top_k });
  warnings.forEach(say);
  print(hits, hits.map(formatHit).join('\n\n') || 'Nothing matches.', json);
  return 0;
}

function formatHit({ citation, heading, score, snippet }: SearchHit, index: number): string {
  return `${index + 1}. ${citation}${heading ? ` (${heading})` : ''}  ${score.toFixed(2)}\n   ${snippet}`;
}

async function list(materials: Materials, _words: string[], { json }: Flags): Promise<number> {
  const listed = await materials.list();
  listed.warnings.forEach(say);
  const lines = listed.materials.map(({ document_id, title, passages }) =>
    [document_id, title, counted(passages, 'passage')].join('\t'),
  );
  print(
    listed,
    lines.join('\n') || 'There are no study materials. Add some: quaestio materials add FILE',
    json,
  );
  return 0;
}

async function remove(materials: Materials, names: string[], { json }: Flags): Promise<number> {
  if (names.length === 0) throw new InputError('remove', 'needs ids, or the files that were added');
  const removed: string[] = [];
  const unknown: string[] = [];
  for (const name of names) {
    const byId = await materials.remove(name);
    byId.warnings.forEach(say);
    const result = byId.removed ? byId : await materials.remove(resolve(name));
    if (result.removed) removed.push(result.document_id);
    else unknown.push(name);
  }
  for (const name of unknown) say(`There is no "${name}": see quaestio materials list`);
  print({ removed, unknown }, `Removed ${counted(removed.length, 'document')}.`, json);
  return unknown.length > 0 ? 1 : 0;
}

async function reindex(materials: Materials, _words: string[], { json }: Flags): Promise<number> {
  const result = await materials.reindex({ onProgress: progressLine() });
  result.warnings.forEach(say);
  print(result, `Reindexed ${counted(result.documents, 'document')}.`, json);
  return result.pending_embeddings ? 1 : 0;
}
