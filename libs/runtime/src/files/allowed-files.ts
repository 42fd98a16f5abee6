import { constants } from 'node:fs';
import { open, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, isInputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';

export interface ReadOptions {
  maxBytes: number;
  /** The argument that held the path, for error messages. */
  field?: string;
}

/** Local files that a caller may name: inside the allowed folders, and never a dotfile. */
export interface AllowedFiles {
  /** Reads a path or a `file:` URI, or rejects with an `InputError` that says how to allow it. */
  read(location: string, options: ReadOptions): Promise<Uint8Array>;
}

const SETTING = 'QUAESTIO_ALLOWED_DIRS';

/** `allowedDirs` is the setting's value. Unset means the working directory, unless that is a root. */
export function allowedFiles(
  allowedDirs: string | undefined,
  workingDirectory = process.cwd(),
): AllowedFiles {
  const absolute = (path: string) => resolve(workingDirectory, expandHome(path));
  const isRoot = dirname(workingDirectory) === workingDirectory;
  const defaults = isRoot ? [] : [workingDirectory];
  const folders = allowedDirs === undefined ? defaults : splitFolders(allowedDirs).map(absolute);

  return {
    async read(location, { maxBytes, field = 'path' }) {
      try {
        const path = absolute(/^file:/i.test(location) ? localPath(location) : location);
        return await readRegularFile(await confine(path, folders), maxBytes);
      } catch (error) {
        throw new InputError(field, `"${location}" ${causeOf(error)}`);
      }
    },
  };
}

/** For a caller on another machine, to whom this one's files are closed. */
export const NO_FILES: AllowedFiles = {
  read: (_location, { field = 'path' }) =>
    Promise.reject(
      new InputError(field, 'a remote server reads no file paths; send the content itself'),
    ),
};

function splitFolders(list: string): string[] {
  const folders = list.split(delimiter).flatMap((part) => part.split(/,\s*(?=[/~]|\w:[\\/])/));
  return folders.map((folder) => folder.trim()).filter(Boolean);
}

export function expandHome(path: string): string {
  return /^~(?:[\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
}

function localPath(uri: string): string {
  if (new URL(uri).hostname !== '') refuse('names another machine; give a local file');
  return fileURLToPath(uri);
}

/** The path with its links resolved, if that is one that may be read. */
async function confine(path: string, folders: readonly string[]): Promise<string> {
  const realFolders = await Promise.all(folders.map(resolveLinks));
  const within = (candidate: string) =>
    [...folders, ...realFolders].flatMap((folder) => pathWithin(folder, candidate) ?? []);
  // On Windows, merely resolving a network path would connect to the machine that it names.
  if (path.startsWith('\\\\') && within(path).length === 0) refuseOutside(folders);

  const real = await resolveLinks(path);
  if (within(real).length === 0) refuseOutside(folders);
  if ([real, path].map(within).some((routes) => routes.length > 0 && routes.every(isHidden))) {
    refuse(
      `is a dotfile or lies in a hidden folder. Dotfiles are never read; to allow a hidden folder, name it in ${SETTING}`,
    );
  }
  return real;
}

/** Resolves as much of a path as exists, so that a refusal never tells whether a file does. */
async function resolveLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const parent = dirname(path);
    if (parent === path) throw error;
    return join(await resolveLinks(parent), relative(parent, path));
  }
}

function pathWithin(folder: string, path: string): string | undefined {
  const route = relative(folder, path);
  return route.split(sep)[0] === '..' || isAbsolute(route) ? undefined : route;
}

function isHidden(route: string): boolean {
  return route.split(sep).some((name) => name.startsWith('.'));
}

async function readRegularFile(path: string, maxBytes: number): Promise<Uint8Array> {
  // A named pipe must not block the call, and a link made since the check must not be followed.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) refuse(stats.isDirectory() ? 'is a folder, not a file' : 'is not a file');
    if (stats.size > maxBytes) refuse(`has ${stats.size} bytes, over the limit of ${maxBytes}`);
    return await file.readFile();
  } finally {
    await file.close();
  }
}

function refuseOutside(folders: readonly string[]): never {
  const allowed = folders.join(', ') || 'none: the working directory is the filesystem root';
  refuse(
    `is outside the allowed folders (${allowed}). To allow it, add its folder to ${SETTING}, with "${delimiter}" between folders`,
  );
}

function refuse(cause: string): never {
  throw new InputError('path', cause);
}

function causeOf(error: unknown): string {
  if (isInputError(error)) return error.remedy;
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return 'does not exist';
  return `could not be read (${errorMessage(error)})`;
}
