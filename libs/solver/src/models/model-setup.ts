import type {
  AttachmentReader,
  CallOptions,
  CodeRunner,
  Problem,
  Retriever,
  Settings,
} from '@quaestio/contracts';
import { type ProofOutcome, prove } from '@quaestio/prover';
import type { AttachmentSetup } from '../attachments/read-attachments.js';
import type { Providers } from '../provider/providers.js';
import type { Reviewer } from '../review/review.js';

type WithoutMatch<Outcome> = Outcome extends unknown ? Omit<Outcome, 'match'> : never;

/** What the prover found, as plain data. */
export type Proof = WithoutMatch<ProofOutcome>;

/** What a solver may lean on when it has no proof. With none of it, it only proves. */
export interface SolverParts extends Omit<Providers, 'embedder'> {
  /** Runs the prover, in another process for instance. What it returns is trusted as a proof. */
  prove?: (problem: Problem, options: CallOptions) => Proof | Promise<Proof>;
  retriever?: Retriever | undefined;
  attachmentReader?: AttachmentReader | undefined;
  /** With it, "What does this program print?" is answered by running the program. */
  codeRunner?: CodeRunner | undefined;
  /** How many of a batch's questions are under way at once: 8 unless given. */
  concurrency?: number;
  /** How many answers each solving model gives: 1 unless given. */
  samples?: number;
  reviewerSupportsImages?: boolean;
  translation?: Partial<Settings['translation']>;
}

export type ModelSetup = ReturnType<typeof modelSetup>;

/** The parts with their defaults, grouped by the stage that uses them. */
export function modelSetup(parts: SolverParts) {
  const solvers = [parts.primary, parts.secondary].filter((model) => model !== undefined);
  const { mode = 'auto', targetLanguage = 'en', ocr = 'auto' } = parts.translation ?? {};
  const attachments: AttachmentSetup = { reader: parts.attachmentReader, ocr };
  const reviewer: Reviewer | undefined = parts.reviewer && {
    model: parts.reviewer,
    supportsImages: parts.reviewerSupportsImages ?? true,
    solvers: solvers.map(({ name }) => name),
  };
  return {
    prove: parts.prove ?? prove,
    solvers,
    samples: parts.samples ?? 1,
    retriever: parts.retriever,
    codeRunner: parts.codeRunner,
    translation: { mode, targetLanguage, translator: parts.translator },
    attachments,
    reviewer,
  };
}
