export type { ProofOutcome } from './proof/outcome.js';
export { prove } from './proof/prove.js';
