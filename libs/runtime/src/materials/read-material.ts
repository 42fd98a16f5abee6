import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type AddMaterialRequest, type CallOptions, InputError, LIMITS } from '@quaestio/contracts';
import { localLocation } from '@quaestio/contracts/internal';
import type { PagedText, SourceFile } from '@quaestio/extract';
import type { Page } from '@quaestio/knowledge';
import type { AllowedFiles } from '../files/allowed-files.js';

export interface ReadMaterial {
  content: string | Page[];
  /** The name of the file that it came from. */
  fileName?: string | undefined;
  warnings: string[];
}

/** The text that a request gives, as content, a path or an attachment. */
export async function readMaterial(
  { content, path, attachment }: AddMaterialRequest,
  files: AllowedFiles,
  options: CallOptions,
): Promise<ReadMaterial> {
  if ([content, path, attachment].filter(Boolean).length > 1) {
    throw new InputError('content', 'give only one of content, path and attachment');
  }
  const attached = path ? { path } : attachment;
  if (!attached) {
    if (content == null) throw new InputError('content', 'is required (or path, or attachment)');
    return { content, warnings: [] };
  }
  const { readAttachedPages } = await import('@quaestio/extract');
  const field = path ? 'path' : 'attachment';
  const load = (location: string) =>
    files.read(location, { field, maxBytes: LIMITS.documentBytes });
  const text = await readAttachedPages(attached, field, load, options);
  const location = localLocation(attached);
  const fileName =
    location && basename(/^file:/i.test(location) ? fileURLToPath(location) : location);
  return { ...materialOf(text, field), fileName };
}

export async function readFileText(file: SourceFile, options: CallOptions): Promise<ReadMaterial> {
  const { readPages } = await import('@quaestio/extract');
  return materialOf(await readPages(file, options), file.name);
}

function materialOf({ pages, method, warnings }: PagedText, name: string): ReadMaterial {
  if (pages.every(({ text }) => text.trim() === '')) {
    throw new InputError(name, ['holds no text that could be read.', ...warnings].join(' '));
  }
  // A Word document's pages depend on what shows it, so only a PDF's are cited.
  const isPdf = method.includes('pdf');
  return {
    content: pages.map(({ number, text }) => ({ text, page: isPdf ? number : null })),
    warnings,
  };
}
