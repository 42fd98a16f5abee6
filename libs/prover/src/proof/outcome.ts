import type { Evidence, Language } from '@quaestio/contracts';

/** How a text compares with a proved answer, by the strict match. */
export type Match = 'match' | 'mismatch' | 'unread';

interface Solved {
  method: 'deterministic_math' | 'symbolic_math';
  language: Language;
  explanation: string;
  evidence: Evidence;
}

/** The whole question was read one way, solved exactly and checked by a second route. */
export interface Proved extends Solved {
  kind: 'proved';
  /** With options, the text of the one option that matches. */
  answer: string;
  option_index: number | null;
  /** Says which task of the question was left, as having no answer to prove. */
  left?: string;
  /** Compares a bare proposed answer (a value, an option's text or its letter) with the proof. */
  match(proposal: string): Match;
}

/** The question was solved, but its options hold that answer twice or not at all. */
export interface FaultyQuestion extends Solved {
  kind: 'faulty';
  fault: 'no_option_matches' | 'several_options_match';
  /** The computed value. */
  answer: string;
  warning: string;
}

export interface Abstention {
  kind: 'abstained';
  /** The first thing that could not be read, or why what was read proves nothing. */
  reason: string;
}

export type ProofOutcome = Proved | FaultyQuestion | Abstention;
