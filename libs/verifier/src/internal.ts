// The mathematics has its own package. This entry point keeps the imports of release 0.2.0 working.
export * from '@quaestio/math';
export { ANSWER_WORDS } from './lexicon/lexicons.js';
