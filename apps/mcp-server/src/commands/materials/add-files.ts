import { basename, parse, relative } from 'node:path';
import { type AddedMaterial, InputError, isInputError, LIMITS } from '@quaestio/contracts';
import type { Materials } from '@quaestio/runtime';
import { findFiles } from '../../files/find-files.js';
import { readBytes } from '../../files/read-bytes.js';
import { counted, print, progressLine, say } from '../terminal.js';

interface AddFlags {
  id?: string;
  title?: string;
  source?: string;
  json?: boolean;
}

const DOCUMENT = /\.(pdf|docx|md|markdown|txt|png|jpe?g|webp|gif|bmp)$/i;
const NAMED_FILES = 5;

/** Adds files and folders. A file that cannot be read is reported, and the rest are added. */
export async function addFiles(
  materials: Materials,
  paths: string[],
  flags: AddFlags,
): Promise<number> {
  const { files, passedOver } = await findFiles(paths, DOCUMENT);
  if (passedOver.length > 0) {
    const names = passedOver.slice(0, NAMED_FILES).map((path) => basename(path));
    say(
      `Passed over ${counted(passedOver.length, 'file')} of other kinds, such as ${names.join(', ')}.`,
    );
  }
  if (files.length === 0)
    throw new InputError(
      'add',
      'needs PDF, DOCX, Markdown, text or image files, or folders that hold some',
    );
  if (files.length > 1 && flags.id !== undefined)
    throw new InputError('--id', 'can name one file only');

  const added: AddedMaterial[] = [];
  const failed: { path: string; error: string }[] = [];
  for (const [index, path] of files.entries()) {
    const label = `[${index + 1}/${files.length}] ${shortPath(path)}: `;
    try {
      const material = await addFile(materials, path, flags, label);
      added.push(material);
      say(
        `${label}${counted(material.passages, 'passage')}${material.replaced ? ', replaced' : ''}`,
      );
      material.warnings.forEach((warning) => say(`  ${warning}`));
    } catch (error) {
      if (!isInputError(error)) throw error;
      failed.push({ path, error: error.remedy });
      say(`${label}not added: ${error.remedy}`);
    }
  }
  const { warnings } = await materials.embed({ onProgress: progressLine() });
  warnings.forEach(say);
  print(
    { added, failed, warnings },
    `Added ${added.length} of ${counted(files.length, 'file')}.`,
    flags.json,
  );
  return failed.length > 0 ? 1 : 0;
}

async function addFile(materials: Materials, path: string, flags: AddFlags, label: string) {
  const { base, name } = parse(path);
  // The whole path is the id, so that files of one name in two folders do not replace each other.
  const names = {
    document_id: flags.id ?? path,
    title: flags.title ?? name,
    source: flags.source ?? base,
  };
  const options = { embedsLater: true, onProgress: progressLine(label) };
  const bytes = await readBytes(path, LIMITS.documentBytes);
  return materials.addFile({ name: base, bytes }, names, options);
}

function shortPath(path: string): string {
  const route = relative('.', path);
  return route.startsWith('..') ? path : route;
}
