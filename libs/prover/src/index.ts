export type { Abstention, FaultyQuestion, Match, ProofOutcome, Proved } from './proof/outcome.js';
export { prove } from './proof/prove.js';
