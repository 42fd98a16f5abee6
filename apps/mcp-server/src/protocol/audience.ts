import { homedir, tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isStorageError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { dataFolder, type Quaestio } from '@quaestio/runtime';
import { isRecord } from '../schemas/coerce.js';

/** How much of the server a caller may learn. */
export interface Audience {
  /** A result as this caller may see it. */
  censor<Result>(result: Result): Result;
  /** Logs a failure that is not the input's fault, and gives what the caller is told of it. */
  report(subject: string, error: unknown): string;
}

/** The fields in which a library may quote an error. The others can hold a user's own text. */
const DIAGNOSTIC_FIELD = /^(?:\w*warnings|notices|detail|policy)$/;
const PATH_CHARACTER = String.raw`[^\s"'(),;]`;
/** Where Docker listens, which may be outside every folder that is known here. */
const ENGINE = String.raw`(?:unix|npipe|tcp|ssh)://`;

export const LOCAL_AUDIENCE: Audience = { censor: (result) => result, report: reportLocally };

export function remoteAudience(quaestio: Quaestio): Audience {
  return { censor: pathConcealer(quaestio), report: reportRemotely };
}

function reportLocally(subject: string, error: unknown): string {
  if (isStorageError(error)) return error.message;
  console.error(`${subject} failed:`, error);
  return `${subject} failed: ${errorMessage(error)}`;
}

/** The error's own message may name the server's files, so it goes to the log alone. */
export function reportRemotely(subject: string, error: unknown): string {
  console.error(`${subject} failed:`, isStorageError(error) ? error.message : error);
  if (!isStorageError(error)) return `${subject} failed on the server, whose log has the cause.`;
  if (error.fault === 'busy') return "The server's store is busy. Nothing was changed: try again.";
  return `The server's store cannot be used (${error.fault}). Its log has the details.`;
}

/** Takes the server's paths out of a result's warnings, where a failure is reported as a value. */
function pathConcealer(quaestio: Quaestio): Audience['censor'] {
  const folders = serverFolders(quaestio).map(escapeRegExp).join('|');
  const start = String.raw`(?<!\w)(?:${ENGINE}|(?:${folders})[\\/])`;
  const path = new RegExp(String.raw`${start}${PATH_CHARACTER}*(?<!\.)`, 'g');

  function conceal(value: unknown, isDiagnostic: boolean): unknown {
    if (typeof value === 'string') return isDiagnostic ? value.replace(path, '[path]') : value;
    if (Array.isArray(value)) return value.map((item) => conceal(item, isDiagnostic));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [
        key,
        conceal(field, DIAGNOSTIC_FIELD.test(key)),
      ]),
    );
  }
  return <Result>(result: Result) => conceal(result, false) as Result;
}

/** Longest first, so that a folder with a space in its name is matched whole. */
function serverFolders({ materials }: Quaestio): string[] {
  const [installation = ''] = fileURLToPath(import.meta.url).split(
    /[\\/](?:node_modules|apps)[\\/]/,
  );
  const stores = [dataFolder(), dirname(materials.locate().path)];
  return [...stores, installation, process.cwd(), homedir(), tmpdir()]
    .filter((folder) => dirname(folder) !== folder && folder !== '')
    .sort((first, second) => second.length - first.length);
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
