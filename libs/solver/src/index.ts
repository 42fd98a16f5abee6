export { classify } from './classification/classify.js';
export type { ProofOutcome } from './proof/outcome.js';
export { prove } from './proof/prove.js';
export { createSolver, type Solver, type SolverParts } from './solver.js';
