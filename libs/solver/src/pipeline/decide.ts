import type { Problem, ReviewReason, Semantic, Status } from '@quaestio/contracts';

/** What is known of an answer: all that its status and confidence may depend on. */
export type Grounds = Unsettled | ProofGrounds | SetupGrounds | RunGrounds | ProposalGrounds;

interface Unsettled {
  kind: 'unsettled';
  reason: ReviewReason;
}

interface ProofGrounds {
  kind: 'proof';
  /** Where the proved text came from. */
  source: Pick<Problem, 'origin' | 'extraction_warnings'>;
}

/** The caller's translation of the question was proved. Nothing shows that it is faithful. */
interface SetupGrounds {
  kind: 'setup';
  source: ProofGrounds['source'];
  /** It leaves no number of the story unused, and invents none. */
  hasSameNumbers: boolean;
}

/** A program was run. Its output can depend on the runtime's version, so this is no proof. */
interface RunGrounds {
  kind: 'run';
  source: ProofGrounds['source'];
}

export interface ProposalGrounds {
  kind: 'proposal';
  /** The proposer's own figure, when it gave one. */
  confidence: number | null;
  byConsensus: boolean;
  review: Semantic['status'];
  /** A configured stage, such as the second model or the translator, did not do its job. */
  stageFailed: boolean;
}

export interface Decision {
  status: Status;
  confidence: number;
  review_reason: ReviewReason | null;
}

const CONFIDENCE_CAPS = {
  run: 0.9,
  proofOfDoubtfulText: 0.85,
  consensus: 0.85,
  supported: 0.75,
  setup: 0.75,
  alone: 0.65,
  runOfDoubtfulText: 0.65,
  uncertain: 0.5,
  doubtfulSetup: 0.5,
  stageFailed: 0.4,
};

const ERROR_REASONS: readonly ReviewReason[] = ['invalid_input', 'internal_error'];

/** Turns grounds into a status and a confidence. Nothing else may produce `verified`. */
export function decide(grounds: Grounds): Decision {
  switch (grounds.kind) {
    case 'unsettled':
      return withheld(grounds.reason);
    case 'proof':
      return doubtAboutText(grounds.source) === undefined
        ? { status: 'verified', confidence: 1, review_reason: null }
        : answered(CONFIDENCE_CAPS.proofOfDoubtfulText);
    case 'setup':
      return grounds.hasSameNumbers && doubtAboutText(grounds.source) === undefined
        ? answered(CONFIDENCE_CAPS.setup)
        : answered(CONFIDENCE_CAPS.doubtfulSetup);
    case 'run':
      return answered(
        CONFIDENCE_CAPS[doubtAboutText(grounds.source) ? 'runOfDoubtfulText' : 'run'],
      );
    case 'proposal':
      return grounds.review === 'contradicts'
        ? withheld('contradicted')
        : answered(Math.min(grounds.confidence ?? 1, confidenceCap(grounds)));
  }
}

/** Why the text may differ from the question that was set, if it may. */
export function doubtAboutText(source: ProofGrounds['source']): string | undefined {
  if (source.origin?.kind === 'ocr') return 'it was read by OCR';
  if (source.origin?.kind === 'model') return 'it passed through a model';
  return source.extraction_warnings?.length ? 'its extraction left warnings' : undefined;
}

function confidenceCap({ byConsensus, review, stageFailed }: ProposalGrounds): number {
  if (stageFailed) return CONFIDENCE_CAPS.stageFailed;
  if (review === 'uncertain') return CONFIDENCE_CAPS.uncertain;
  if (byConsensus) return CONFIDENCE_CAPS.consensus;
  return review === 'supports' ? CONFIDENCE_CAPS.supported : CONFIDENCE_CAPS.alone;
}

function answered(confidence: number): Decision {
  return { status: 'answered', confidence, review_reason: null };
}

function withheld(reason: ReviewReason): Decision {
  const status = ERROR_REASONS.includes(reason) ? 'error' : 'needs_review';
  return { status, confidence: 0, review_reason: reason };
}
