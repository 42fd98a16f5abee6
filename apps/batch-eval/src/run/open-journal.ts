import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { shortDigest } from './configuration.js';
import type { Run } from './run.js';
import { hasJournal, Journal } from './journal.js';
import { say } from './progress.js';

const KEPT_MS = 14 * 24 * 60 * 60 * 1000;

export interface JournalOptions {
  run: Run;
  dataset: string;
  journal: string | undefined;
  resume: boolean;
}

export function openJournal({ run, dataset, journal, resume }: JournalOptions): Journal {
  const { own, others } =
    journal === undefined ? defaultPaths(dataset, run) : { own: journal, others: [] };
  if (!resume) return Journal.start(own, run);
  // Another run's journal is opened only to be refused, with what changed.
  const earlier = [own, ...others].find(hasJournal);
  if (earlier !== undefined) return Journal.resume(earlier, run);
  say('There is no journal to resume, so the run starts from the beginning.');
  return Journal.start(own, run);
}

/** Runs of one dataset with different models may go side by side, so each has its own journal. */
function defaultPaths(dataset: string, run: Run): { own: string; others: string[] } {
  const folder = journalFolder();
  const family = join(folder, shortDigest(JSON.stringify([resolve(dataset), run.shard])));
  const others: { path: string; age: number }[] = [];
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > KEPT_MS) rmSync(path, { recursive: true, force: true });
    else if (path.startsWith(family) && path.endsWith('.jsonl')) others.push({ path, age });
  }
  return {
    own: `${family}-${shortDigest(JSON.stringify(run))}.jsonl`,
    others: others.sort((one, other) => one.age - other.age).map(({ path }) => path),
  };
}

function journalFolder(): string {
  try {
    const folder = join(userCacheFolder(), 'quaestio', 'journals');
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    const folder = mkdtempSync(join(tmpdir(), 'quaestio-journal-'));
    say(
      `The user's cache folder cannot be written, so the journal is in ${folder}. Choose its place with --journal.`,
    );
    return folder;
  }
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}
