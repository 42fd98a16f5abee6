import type { ChatModel, KeySolver, Retriever } from '@quaestio/contracts';
import type { Scope } from './store/scope.js';
import type { SessionFiles } from './store/session-files.js';

export interface FormPorts {
  /** Drafts questions and asks follow-ups. */
  model?: ChatModel | undefined;
  /** Checks a quiz's keys. */
  solver?: KeySolver | undefined;
  /** Finds the study materials that a draft draws on. */
  retriever?: Retriever | undefined;
}

/** All that one owner's calls work with. */
export interface Desk extends FormPorts {
  read<Result>(work: (scope: Scope) => Result): Promise<Result>;
  write<Result>(work: (scope: Scope) => Result): Promise<Result>;
  files: SessionFiles;
  attachmentMaxKb: number;
  idleMinutes: number;
}
