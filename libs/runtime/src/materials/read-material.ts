import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type AddMaterialRequest,
  type Attachment,
  type CallOptions,
  InputError,
  LIMITS,
} from '@quaestio/contracts';
import type { SourceFile } from '@quaestio/extract';
import type { Page } from '@quaestio/knowledge';
import type { AllowedFiles } from '../files/allowed-files.js';

export interface ReadMaterial {
  content: string | Page[];
  /** The name of the file that it came from. */
  fileName?: string;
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
  if (!path && !attachment) {
    if (content == null) throw new InputError('content', 'is required (or path, or attachment)');
    return { content, warnings: [] };
  }
  const { uri, path: attachedPath } = attachment ?? {};
  const location = path || attachedPath || (uri && /^file:/i.test(uri) ? uri : undefined);
  if (attachment && (!location || attachment.data_base64)) {
    return readFileText({ name: 'attachment', bytes: inlineBytes(attachment) }, options);
  }
  const field = path ? 'path' : 'attachment';
  const bytes = await files.read(location ?? '', { field, maxBytes: LIMITS.documentBytes });
  const name = basename(location?.match(/^file:/i) ? fileURLToPath(location) : (location ?? ''));
  return { ...(await readFileText({ name, bytes }, options)), fileName: name };
}

export async function readFileText(file: SourceFile, options: CallOptions): Promise<ReadMaterial> {
  const { readPages } = await import('@quaestio/extract');
  const { pages, method, pageCount, warnings } = await readPages(file, options);
  if (pages.every(({ text }) => text.trim() === '')) {
    throw new InputError(file.name, ['holds no text that could be read.', ...warnings].join(' '));
  }
  // A Word document's pages depend on what shows it, so only a PDF's are cited.
  const isPdf = Buffer.from(file.bytes.subarray(0, 1024)).includes('%PDF-') && method !== 'text';
  const isPaged = isPdf || (pageCount > 1 && method !== 'docx');
  return {
    content: pages.map(({ number, text }) => ({ text, page: isPaged ? number : null })),
    warnings,
  };
}

function inlineBytes({ data_base64, uri }: Attachment): Uint8Array {
  const written = data_base64 || (uri?.startsWith('data:') ? uri : undefined);
  if (!written) {
    const cause = uri ? 'a remote address is never fetched' : 'holds no data';
    throw new InputError('attachment', `${cause}; give data_base64 or path`);
  }
  const base64 = written.replace(/^data:[^,]{0,200},/, '');
  if (/[^\w+/=\s-]/.test(base64)) throw new InputError('attachment.data_base64', 'is not base64');
  return Buffer.from(base64, 'base64');
}
