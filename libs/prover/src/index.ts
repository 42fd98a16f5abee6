export { splitInlineOptions } from './proof/inline-options.js';
export type { ProofOutcome } from './proof/outcome.js';
export { prove } from './proof/prove.js';
export { checkWorking } from './checking/check-working.js';
export { practiceQuestions } from './practice/practice-questions.js';
