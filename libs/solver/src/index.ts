export { checkWorking, practiceQuestions, type ProofOutcome, prove } from '@quaestio/prover';
export { classify } from './classification/classify.js';
export type { Proof, SolverParts } from './models/model-setup.js';
export { type Probe, probeProviders } from './provider/probe.js';
export { createProviders, type Providers } from './provider/providers.js';
export { createSolver, type Solver } from './solver.js';
