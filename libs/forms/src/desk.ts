import type {
  ChatModel,
  FormQuestion,
  KeySolver,
  Retriever,
  Tutor,
  Verdict,
} from '@quaestio/contracts';
import type { Assessment } from './store/assessment.js';
import type { Scope } from './store/scope.js';
import type { SessionFiles } from './store/session-files.js';

/** Does `gradeOpenAnswer` elsewhere, such as in another process. */
export interface OpenGrader {
  grade(question: FormQuestion, given: string): Promise<Verdict | null>;
  /** Does `assessOpenAnswer`, and is preferred: without it a wrong form earns no part of the marks. */
  assess?(question: FormQuestion, given: string): Promise<Assessment | null>;
  /** Says that somebody has begun a quiz, so that the grader may load before it is needed. */
  prepare?(): void;
}

export interface FormPorts {
  /** Grades texts and numbers: on this thread, unless given. */
  grader?: OpenGrader | undefined;
  /** Drafts questions and asks follow-ups. */
  model?: ChatModel | undefined;
  /** Checks a quiz's keys. */
  solver?: KeySolver | undefined;
  /** Marks workings, and makes variants. Without it a working is left to the teacher. */
  tutor?: Tutor | undefined;
  /** Finds the study materials that a draft draws on. */
  retriever?: Retriever | undefined;
}

/** All that one owner's calls work with. */
export interface Desk extends FormPorts {
  read<Result>(work: (scope: Scope) => Result, signal?: AbortSignal): Promise<Result>;
  /** The signal ends a wait for another process, and nothing is then written. */
  write<Result>(work: (scope: Scope) => Result, signal?: AbortSignal): Promise<Result>;
  files: SessionFiles;
  attachmentMaxKb: number;
  idleMinutes: number;
}
